<#import "layout.ftlh" as layout>
<@layout.page title>
<@layout.table table/>
<#list notes as note><p>${note}</p></#list>
</@layout.page>
