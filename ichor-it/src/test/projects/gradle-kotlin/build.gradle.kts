plugins { java }

repositories { mavenLocal() }

dependencies {
    implementation("dev.ichor:ichor-runtime:0.2.0")
    compileOnly("dev.ichor:ichor-annotations:0.2.0")
    annotationProcessor("dev.ichor:ichor-processor:0.2.0")

    // Only for grammars in test sources:
    testCompileOnly("dev.ichor:ichor-annotations:0.2.0")
    testAnnotationProcessor("dev.ichor:ichor-processor:0.2.0")
}

// Only for grammar files: shows them to the processor, and recompiles when one changes.
sourceSets.configureEach {
    val folders = resources.sourceDirectories.filter { it.exists() }
    tasks.named<JavaCompile>(compileJavaTaskName) { options.sourcepath = folders }
}

tasks.withType<JavaCompile>().configureEach { options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror")) }
