<#import "/text/layout.ftlh" as layout>
<#macro at percent>${axis.place(percent)}%</#macro>
<#macro upright percent class><line class="${class}" x1="<@at percent/>" x2="<@at percent/>" y1="0" y2="100%"/></#macro>
<#macro plot judgement tolerance>
<svg role="img" aria-label="Interval of the change in time" class="${judgement.time.verdict.label()}">
  <rect class="margin" x="<@at -tolerance.timePercent/>" width="${axis.place(tolerance.slowestPercent) - axis.place(-tolerance.timePercent)}%" height="100%"/>
  <@upright 0 "zero"/>
  <#list judgement.pairChanges as change><circle class="pair" cx="<@at change/>" cy="25" r="2"/></#list>
  <line class="interval" x1="<@at judgement.time.low/>" x2="<@at judgement.time.high/>" y1="13" y2="13"/>
  <circle cx="<@at judgement.time.mean/>" cy="13" r="4.5"/>
</svg>
</#macro>
<@layout.page headline>
<style>
.regressed, .crashed, .hung, .vanished, .differ { color: light-dark(#c62828, #ff8a80); }
.inconclusive { color: light-dark(#9a6700, #e3b341); }
.accepted, .removed { color: light-dark(#0b5cad, #79b8ff); }
.improved { color: light-dark(#1a7f37, #56d364); }
.plots { display: grid; grid-template-columns: fit-content(40%) 1fr auto; gap: 0 1.2rem; align-items: center; }
.plots::after, .rule { content: ""; grid-column: 1 / -1; border-top: 1px solid var(--rule); }
@media (max-width: 40rem) {
  .plots { grid-template-columns: 1fr auto; }
  .plots > code, .plots > :first-child { grid-column: 1 / -1; }
}
.ends { display: grid; grid-template-columns: 1fr auto 1fr; }
.ends > :last-child { text-align: right; }
svg { width: 100%; height: 32px; overflow: visible; fill: currentColor; }
.margin { fill: #8883; }
.zero { stroke: #888; }
.pair { opacity: .4; }
.interval { stroke: currentColor; stroke-width: 3; }
iframe { width: 100%; height: 18rem; border: 1px solid var(--rule); resize: vertical; }
</style>
<#list notes as note><p><strong>${note}</strong></p></#list>
<@layout.table table rows?map(row -> row.status)/>

<#if rows?filter(row -> row.judgement??)?has_content>
<h2>Change in time per operation</h2>
<p class="quiet">Bars are intervals, small dots are pairs of forks, and the band is the margin. A bar wholly to the right
of the band is a regression. What lies beyond the scale is drawn at its end.</p>
<div class="plots">
  <span></span>
  <span class="ends quiet"><span>${axis.fasterReach()}% faster</span><span>0</span><span>${axis.reach}% slower</span></span>
  <span></span>
  <#list rows as row><#if row.judgement??>
  <span class="rule"></span>
  <code>${table.rows[row?index][0]} [${row.id.mode.label()}]</code>
  <@plot row.judgement row.tolerance/>
  <span class="${row.status}">${row.statusWithCause()}</span>
  </#if></#list>
</div>
</#if>

<#list rows?filter(row -> row.needsAttention()) as row>
<h2><span class="${row.status}">${row.status?cap_first}</span> <code>${row.label()}</code></h2>
<p>${row.detail}</p>
<#list row.accepted() as line><p>${line}</p></#list>
<#if row.log?has_content><details><summary>The end of the log</summary><pre>${row.log}</pre></details></#if>
<#if row.explanation??>
<ul><#list row.growth() as line><li><code>${line}</code></li></#list></ul>
<p class="quiet">The candidate's ${row.explanation.resource?lower_case}, from ${row.explanation.samples} samples, scaled
to 10,000. Red frames grew, blue ones shrank and yellow ones are new.</p>
<iframe title="Differential flame graph" onload="style.height = Math.min(600, contentDocument.body.offsetHeight + 30) + 'px'"
  srcdoc="${row.explanation.flameGraph}"></iframe>
</#if>
</#list>

<h2>What was compared</h2>
<ul class="quiet"><#list provenance as line><li>${line}</li></#list></ul>
</@layout.page>
