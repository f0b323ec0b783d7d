<#-- The frame of every page. It loads nothing, so a page can be mailed or kept as a build artifact. -->
<#macro page title>
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
:root { color-scheme: light dark; --rule: #8884; --quiet: light-dark(#59636e, #9aa4af); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 78rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.15rem; margin-top: 2.2rem; }
code, pre { font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--rule); text-align: left; }
th, .quiet { color: var(--quiet); }
td code { overflow-wrap: break-word; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
</style>
</head>
<body>
<h1>${title}</h1>
<#nested>
</body>
</html>
</#macro>

<#macro table content rowClasses=[]>
<div class="scroll"><table>
<tr><#list content.columns as column><th class="${column.kind?lower_case}">${column.title}</th></#list></tr>
<#list content.rows as row>
<tr<#if rowClasses?has_content> class="${rowClasses[row?index]}"</#if>><#list row as cell><#local kind = content.columns[cell?index].kind?lower_case>
  <td class="${kind}"><#if kind == "verbatim"><code>${cell}</code><#else>${cell}</#if></td></#list>
</tr>
</#list>
</table></div>
</#macro>
