package dev.ichor.processor.cli;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What all commands share: a grammar, and the options that say how to load it. */
abstract class GrammarCommand implements Callable<Integer> {
    final Terminal terminal;

    @Parameters(index = "0", paramLabel = "GRAMMAR", description = "The grammar file.")
    String grammarFile = "";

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

    GrammarCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Does the command's work on a grammar without errors, and returns the exit status. */
    abstract int run(Loaded loaded) throws Refusal, IOException;

    /** Whether warnings are shown too. They would bury the results of a command that is run on many inputs. */
    boolean showsWarnings() {
        return false;
    }

    @Override
    public final Integer call() throws Refusal, IOException {
        Source grammar = terminal.files().read(grammarFile, Status.BAD_CALL);
        Faults faults = new Faults(showsWarnings());
        DiskFiles files =
                new DiskFiles(classLoader()).with(grammar, terminal.files().path(grammarFile));
        Optional<Loaded> loaded =
                Pipeline.load(List.of(grammar), new Pipeline.Options(engine, notation, roots), files, faults);
        show(faults);
        return run(loaded.orElseThrow(Refusal::ofGrammar));
    }

    /** Shows faults, and stops the command if one is an error. */
    final void show(Faults faults) throws Refusal {
        faults.list().forEach(terminal::fault);
        if (faults.hasErrors()) {
            throw Refusal.ofGrammar();
        }
    }

    final Parser interpret(Loaded loaded) throws Refusal, IOException {
        Faults faults = new Faults(showsWarnings());
        Optional<Parser> parser = Pipeline.interpret(loaded, Optional.empty(), classLoader(), faults);
        show(faults);
        return parser.orElseThrow(Refusal::ofGrammar);
    }

    private ClassLoader classLoader() throws Refusal, IOException {
        ClassLoader own = GrammarCommand.class.getClassLoader();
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
