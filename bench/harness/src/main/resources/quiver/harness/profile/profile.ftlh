<#import "/text/layout.ftlh" as layout>

<#-- Shares as bars on one scale, each with its interval. -->
<#macro shares heading rows more=[]>
<#local top = [rows?map(row -> row.share.high)?max, 0.001]?max>
<div class="scroll"><table class="shares">
<tr><th>${heading}</th><th class="number">Samples</th><th class="track"></th><th class="number">95% interval</th>
  <#list more as title><th class="number">${title}</th></#list></tr>
<#list rows as row>
<tr>
  <td><code>${row.name}</code></td>
  <td class="number">${row.percent}</td>
  <td class="track"><svg class="${row.colour}" aria-hidden="true">
    <rect width="${100 * row.share.share / top}%" height="14" rx="2"/>
    <line x1="${100 * row.share.low / top}%" x2="${100 * row.share.high / top}%" y1="7" y2="7"/>
  </svg></td>
  <td class="number quiet">${row.interval}</td>
  <#list row.more as cell><td class="number">${cell}</td></#list>
</tr>
</#list>
</table></div>
</#macro>

<#macro plot chart label>
<div class="chart">
  <div class="values"><#list chart.values as value><span>${value}</span></#list></div>
  <svg role="img" aria-label="${label}" viewBox="0 0 1000 100" preserveAspectRatio="none">
    <path class="grid" d="M0 0H1000M0 50H1000M0 100H1000"/>
    <#list chart.layers as layer><path class="${layer.style}" d="${layer.path}"/></#list>
  </svg>
  <div class="positions"><#list chart.positions as position><span>${position}</span></#list></div>
</div>
</#macro>

<#macro section id><h2 id="${id}">${answers[id].question}</h2></#macro>
<#assign costs = (frameChart??)?then(["Group", "Of time", "Mean", "p99", "Longest", "Allocated"], [])>

<@layout.page title>
<style>
:root { --good: light-dark(#1a7f37, #56d364); --bad: light-dark(#c62828, #ff8a80); }
h1 { margin-bottom: 0; }
h2 { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); font-size: 1.3rem; }
h3 { margin: 1.8rem 0 .2rem; font-size: 1rem; }
p { margin: .3rem 0 .8rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: .8rem; margin: 1.2rem 0; }
.card { padding: .8rem 1rem; border-radius: 8px; border-top: 3px solid var(--tone); background: #8881; color: inherit;
  text-decoration: none; font-size: .875rem; overflow-wrap: anywhere; }
.card strong { display: block; margin: .1rem 0 .3rem; font-size: 1.25rem; line-height: 1.3; }
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .neutral { --tone: #888; }
.good strong, .bad strong { color: var(--tone); }
.findings { display: grid; grid-template-columns: auto 1fr; gap: .4rem 1rem; margin: 0; padding: .8rem 1rem;
  border-radius: 8px; background: color-mix(in srgb, var(--tone) 10%, transparent); }
.findings dt { color: var(--tone); font-weight: 600; }
.findings dd { margin: 0; overflow-wrap: anywhere; }
.c0 { color: #4c86d6; } .c1 { color: #ee9433; } .c2 { color: #3fa97c; } .c3 { color: #b07cd1; }
.c4 { color: #dc6a80; } .c5 { color: #c2b235; } .rest { color: #8d96a0; } .plain { color: #7697c2; }
svg { display: block; width: 100%; overflow: visible; }
rect, path { fill: currentColor; }
.shares svg { height: 14px; }
.shares line { stroke: CanvasText; stroke-width: 2; opacity: .7; }
.shares .number { width: 1%; }
.track { width: 26%; min-width: 6rem; }
.chart { display: grid; grid-template-columns: 4.5rem 1fr; gap: .4rem .6rem; margin: 1.4rem 0 1rem; font-size: .8rem; }
.chart svg { height: 13rem; }
.values, .positions { display: flex; justify-content: space-between; color: var(--quiet); }
.values { flex-direction: column; margin: -.6rem 0; text-align: right; }
.positions { grid-column: 2; }
.grid, .limit, .line, .dots, .ticks { fill: none; vector-effect: non-scaling-stroke; }
.grid { stroke: var(--rule); }
.limit { stroke: var(--bad); stroke-width: 1.5; stroke-dasharray: 6 4; }
.line, .dots { stroke: #4c86d6; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.dots { stroke-width: 7; }
.ticks { stroke: #ee9433; stroke-width: 2; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin-left: 5.1rem; font-size: .875rem; }
iframe { box-sizing: border-box; width: 100%; max-height: 44rem; border: 1px solid var(--rule); border-radius: 8px; }
details { border-bottom: 1px solid var(--rule); padding: .35rem .6rem; }
summary { cursor: pointer; }
details pre { margin: 0 0 .8rem 1.2rem; }
details p { margin: .5rem 0 .1rem; }
.threads > label { display: inline-block; margin: .3rem .3rem .3rem 0; padding: .15rem .7rem; border: 1px solid var(--rule);
  border-radius: 1rem; cursor: pointer; overflow-wrap: anywhere; }
.threads > input { position: absolute; opacity: 0; }
.threads > :checked + label { background: #4c86d633; border-color: #4c86d6; }
.threads > :focus-visible + label { outline: 2px solid; }
<#-- A flame graph measures its width as it loads, so a hidden one must keep that. -->
.view { height: 0; overflow: hidden; visibility: hidden; }
<#list threads as thread>#thread${thread?index}:checked ~ .view${thread?index} { height: auto; visibility: visible; }
</#list>
</style>
<p class="quiet">${extent}<#if leftOut?has_content> <a href="#left-out">See what the totals leave out.</a></#if></p>

<nav class="cards">
<#list answers as id, answer>
  <a class="card ${answer.tone}" href="#${id}"><span class="quiet">${answer.question}</span>
    <strong>${answer.headline}</strong>${answer.detail}</a>
</#list>
</nav>
<dl class="findings ${findings?has_content?then('bad', 'good')}">
<#list findings as finding><dt>${finding.kind?cap_first}</dt><dd>${finding.message}</dd>
<#else><dt>Clean</dt><dd>Nothing in this recording needs attention.</dd>
</#list>
</dl>

<#if changes??>
<h2 id="changes">What changed since <code>${baseName}</code>?</h2>
<p class="quiet">Times from two runs also differ with the machine's load. When one method's share grows, all others shrink.</p>
<#list changes as heading, table><h3>${heading}</h3><@layout.table table/></#list>
<#if changeGraph??>
<h3>Flame graph of the change</h3>
<p class="quiet">These are the new recording's stacks. Red ones gained in share, blue ones lost, and yellow ones are new.</p>
<iframe title="Flame graph of the change" height="${16 * threads[0].depth + 100}" srcdoc="${changeGraph}"></iframe>
</#if>
<#list changeNotes as note><p class="quiet">${note}</p></#list>
</#if>

<@section "cpu"/>
<#list caveats as caveat><p class="quiet">${caveat}</p></#list>
<#if frameChart?? && groups?has_content><@shares "Group" groups/></#if>
<#if frameChart?? || systems?size gt 1>
<h3>Systems</h3>
<#if frameChart??><p class="quiet">The columns after the interval come from timing every frame, so they have no sampling error.</p></#if>
<@shares "System" systems costs/>
</#if>
<#if threads?has_content>
<h3>Methods, by thread</h3>
<div class="threads">
<#list threads as thread>
<input type="radio" name="thread" id="thread${thread?index}"<#if thread?is_first> checked</#if>><label
  for="thread${thread?index}">${thread.name?truncate_c(80)} <span class="quiet">${thread.percent}</span></label>
</#list>
<#list threads as thread>
<div class="view view${thread?index}">
<@shares "Method itself", thread.methods, ["With callees"]/>
<h3>Flame graph</h3>
<p class="quiet">Width is the share of samples, and callees stand on their callers. Click a frame to zoom.</p>
<iframe title="Flame graph" height="${16 * thread.depth + 100}" srcdoc="${thread.flameGraph}"></iframe>
</div>
</#list>
</div>
<#else>
<p>${answers.cpu.detail}</p>
</#if>

<@section "frames"/>
<p>${answers.frames.detail}</p>
<#if frameChart??>
<@plot frameChart "Time of each frame, by system"/>
<p class="legend"><#list legend as entry><span><span class="${entry.colour}">■</span> ${entry.name}</span></#list>
  <span><span class="rest">■</span> the rest</span></p>
<p class="quiet">Each bar is the slowest frame of its stretch, cut off at the top of the scale. A frame is late if it
outlasts the world's step, which is the dashed line when it is within the scale.</p>
<h3>The slowest frames</h3>
<@layout.table slowest/>
<h3>Their stacks</h3>
<p class="quiet">Each stack has its innermost call first.</p>
<#list frameStacks as frame>
<details<#if frame?is_first> open</#if>><summary>${frame.title}</summary>
<#list frame.stacks as stack>
<p><strong>${stack.amount}</strong> in ${stack.system}. ${stack.doing}:</p>
<pre>${stack.calls?reverse?join("\n")}</pre>
<#else><p class="quiet">No sample or recorded wait fell in this frame.</p>
</#list>
<#if frame.more gt 0><p class="quiet">Smaller stacks not shown: ${frame.more}. The trace and the JSON have them all.</p></#if>
</details>
</#list>
</#if>

<@section "memory"/>
<p><strong>${answers.memory.headline}.</strong> ${answers.memory.detail}</p>
<#if heapChart??>
<@plot heapChart "Heap in use after collections"/>
<p class="quiet">${heapIsExact?then("The heap after each full collection, which is all live.",
  "The heap after each collection, which includes old garbage not yet collected.")} Orange ticks are the game's own collections.</p>
</#if>
<#if survivors?? && survivors.rows?has_content><h3>Still alive at the end</h3><@layout.table survivors/></#if>
<h3>Allocation sites</h3>
<#list siteCaveats as caveat><p>${caveat}</p></#list>
<#if sites.rows?has_content>
<p class="quiet">The samples stand for ${allocated}<#if siteCount gt sites.rows?size>, from ${siteCount} sites, of which these are the largest</#if>.</p>
<@layout.table sites/>
<#else><p class="quiet">${sitesAreKnown?then("No allocation was sampled.", "Allocations were not recorded.")}</p>
</#if>

<@section "locks"/>
<p><strong>${answers.locks.headline}.</strong> ${answers.locks.detail}</p>
<#if locks.rows?has_content><@layout.table locks/></#if>

<@section "debug"/>
<#if debugSystems?has_content><@shares "System" debugSystems costs/><#else><p>${answers.debug.detail}</p></#if>

<#if leftOut?has_content>
<h2 id="left-out">What do the totals leave out?</h2>
<ul><#list leftOut as omission><li>${omission.message}</li></#list></ul>
</#if>
</@layout.page>
