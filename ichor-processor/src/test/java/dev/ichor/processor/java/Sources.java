package dev.ichor.processor.java;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.ichor.processor.IchorProcessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles sources of the package {@code p} with the processor. */
final class Sources {
    private Sources() {}

    /** The package and the usual imports share the first line with the text, which so keeps its line numbers. */
    static JavaFileObject file(String name, String text) {
        return JavaFileObjects.forSourceString(
                "p." + name,
                "package p; import dev.ichor.annotations.*; import dev.ichor.runtime.*; import java.util.*; " + text);
    }

    static Compilation compile(JavaFileObject... files) {
        return compile(List.of(), files);
    }

    static Compilation compile(List<Processor> others, JavaFileObject... files) {
        List<Processor> processors = new ArrayList<>(others);
        processors.add(new IchorProcessor());
        return Compiler.javac()
                .withProcessors(processors)
                .withOptions("-Xlint:all,-path")
                .compile(files);
    }

    static String message(Diagnostic<?> diagnostic) {
        return diagnostic.getMessage(Locale.ROOT);
    }

    /** The first line of each message, after its line in the Java source. */
    static List<String> headings(Compilation compilation) {
        return compilation.diagnostics().stream()
                .map(found -> found.getLineNumber() + " "
                        + message(found).lines().findFirst().orElseThrow())
                .toList();
    }
}
