pluginManagement { repositories { mavenCentral() } }

rootProject.name = "torches"
