plugins { kotlin("jvm") version "2.4.21" }

repositories {
    mavenLocal { content { includeGroup("dev.quiver") } }
    mavenCentral()
}

dependencies {
    implementation("dev.quiver:quiver-systems:0.1.0-SNAPSHOT")
    testImplementation(kotlin("test"))
}

tasks.test {
    useJUnitPlatform()
    // Without escape analysis, a test sees the garbage that the JIT would only sometimes remove.
    jvmArgs("-XX:-DoEscapeAnalysis")
    testLogging {
        events("passed", "failed")
        setExceptionFormat("full")
    }
}
