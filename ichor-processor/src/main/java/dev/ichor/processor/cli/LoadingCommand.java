package dev.ichor.processor.cli;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** What all commands share: the options that say how to load a grammar. */
abstract class LoadingCommand implements Callable<Integer> {
    final Terminal terminal;

    @Option(
            names = "--engine",
            paramLabel = "ENGINE",
            order = 10,
            description = "peg, ll, lr or glr, over the grammar's @engine.")
    Engine engine = Engine.AUTO;

    @Option(
            names = "--notation",
            paramLabel = "NOTATION",
            order = 11,
            description = "aether, abnf, bnf, iso-ebnf, w3c-ebnf, peg or antlr, over the file's extension.")
    Notation notation = Notation.AUTO;

    @Option(
            names = "--root",
            paramLabel = "RULE",
            order = 12,
            description = "Where a parse starts, over the grammar's @root.")
    List<String> roots = new ArrayList<>();

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            order = 13,
            description = "The folders and jars that hold hooks and imported grammars.")
    String classPath = "";

    LoadingCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    final Pipeline.Options options() {
        return new Pipeline.Options(engine, notation, roots);
    }

    final ClassLoader classLoader() throws Refusal, IOException {
        ClassLoader own = LoadingCommand.class.getClassLoader();
        if (classPath.isEmpty()) {
            return own;
        }
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            Path path = terminal.files().path(entry);
            if (!Files.exists(path)) {
                throw new Refusal(Status.BAD_CALL, entry + ": no such folder or jar on --class-path");
            }
            urls.add(path.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), own);
    }
}
