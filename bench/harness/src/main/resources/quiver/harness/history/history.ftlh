<#import "/text/layout.ftlh" as layout>
<#function signed change><#return change?string("+0.0;-0.0") + "%"></#function>
<#function direction change><#return (change > 0)?then("slower", "faster")></#function>
<#macro chart section>
<#local plot = section.plot levels = section.series.trend.levels first = section.series.first>
<svg class="plot" role="img" aria-label="Change in time per operation by commit">
  <#list section.series.trend.drifts as drift>
  <rect class="drift ${direction(drift.change)}" x="${plot.x(drift.from)}%" width="${plot.x(drift.to) - plot.x(drift.from)}%" height="100%"/>
  </#list>
  <#list plot.ticks as tick>
  <line class="${(tick == 0)?then("zero", "grid")}" x2="100%" y1="${plot.y(tick)}%" y2="${plot.y(tick)}%"/>
  <text x="-8" y="${plot.y(tick)}%" dy="4" text-anchor="end"><#if (tick > 0)>+</#if>${tick}%</text>
  </#list>
  <#list machineChanges as place><#local x = plot.x(place - first - 0.5)>
  <line class="machine" x1="${x}%" x2="${x}%" y2="100%"/>
  </#list>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon class="band" points="<#list levels as level>${plot.x(level?index)},${plot.y(level.high)} </#list><#list levels?reverse as level>${plot.x(levels?size - level?counter)},${plot.y(level.low)} </#list>"/>
    <path class="trend" d="<#list levels as level>${(level.measured && !level?is_first)?then("L", "M")}${plot.x(level?index)},${plot.y(level.change)}</#list>"/>
  </svg>
  <#if (levels?size <= 200)><#list levels as level><#if level.measured><#local commit = history.line[first + level?index].commit>
  <circle cx="${plot.x(level?index)}%" cy="${plot.y(level.change)}%" r="2.5"><title>${signed(level.change)} on ${commit.date?keep_before("T")} at ${commit.label()}</title></circle>
  </#if></#list></#if>
  <#list section.series.trend.steps as step>
  <circle class="step ${direction(step.change)}" cx="${plot.x(step.place)}%" cy="${plot.y(levels[step.place].change)}%" r="6"><title>Step of ${signed(step.change)} at ${history.line[first + step.place].commit.label()}</title></circle>
  </#list>
  <#local last = history.line?size - 1 gaps = [last, 4]?min>
  <#list 0..gaps as gap><#local place = (gap * last / gaps)?round commit = history.line[place].commit anchor = gap?is_first?then("start", gap?is_last?then("end", "middle"))>
  <#list [commit.shortId(), commit.date?keep_before("T")] as words>
  <text class="${anchor}" x="${plot.x(place - first)}%" y="100%" dy="${18 + 14 * words?index}" text-anchor="${anchor}">${words}</text>
  </#list>
  </#list>
</svg>
</#macro>
<#assign machineChanges = [] machine = "" firstMachine = "">
<#list history.line as stop><#if stop.machine?has_content && stop.machine != machine>
  <#if machine?has_content><#assign machineChanges += [stop?index]><#else><#assign firstMachine = stop.machine></#if>
  <#assign machine = stop.machine>
</#if></#list>
<#-- On a pool of mixed machines the marks would hide the plot. -->
<#assign mixed = (machineChanges?size > 12)><#if mixed><#assign machineChanges = []></#if>
<@layout.page headline>
<style>
.slower { color: light-dark(#c62828, #ff8a80); }
.faster { color: light-dark(#1a7f37, #56d364); }
.both { color: light-dark(#9a6700, #e3b341); }
.plot { display: block; width: calc(100% - 4.5rem); height: 12rem; margin: 1rem .5rem 3rem 4rem; overflow: visible; color: light-dark(#0b5cad, #79b8ff); fill: currentColor; }
text { font-size: 12px; fill: var(--quiet); }
@media (max-width: 40rem) { text.middle { display: none; } }
.grid { stroke: var(--rule); }
.zero { stroke: #888; }
.machine { stroke: #888; stroke-dasharray: 4 4; }
.band { opacity: .15; }
.trend { fill: none; stroke: currentColor; stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.drift { fill: currentColor; opacity: .1; }
.step { fill: transparent; stroke: currentColor; stroke-width: 2.5; }
li { overflow-wrap: anywhere; }
</style>
<@layout.table table classes/>
<#list history.notes as note><p>${note}</p></#list>
<p class="quiet">Each plot shows time per operation against the first commit, so higher is slower. The blue band is the 95%
interval, which widens as ratios are chained. Rings are steps, shaded stretches are drifts, and a break in the line has no
report. <#if mixed>The machine or JVM changes too often to be marked.<#else>A dashed line marks a change of machine or JVM.</#if></p>
<#list sections as section>
<h2><code>${section.label}</code></h2>
<@chart section/>
<#list section.findings><ul><#items as finding><li>${finding}</li></#items></ul></#list>
</#list>
<#if !mixed>
<h2>Machines</h2>
<ul>
<li>At first: ${firstMachine}</li>
<#list machineChanges as place><li>From <code>${history.line[place].commit.shortId()}</code>: ${history.line[place].machine}</li></#list>
</ul>
</#if>
</@layout.page>
