plugins { application }

repositories {
    mavenLocal { content { includeGroup("dev.quiver") } }
    mavenCentral()
}

dependencies { implementation("dev.quiver:quiver-render:0.1.0-SNAPSHOT") }

application {
    mainClass = "cave.CoinCave"
    applicationDefaultJvmArgs = listOfNotNull(
        "-Djdk.util.jar.version=17",
        "--enable-native-access=ALL-UNNAMED",
        "-Dsun.misc.unsafe.memory.access=allow",
        "-XstartOnFirstThread".takeIf { "Mac" in System.getProperty("os.name") },
    )
}
