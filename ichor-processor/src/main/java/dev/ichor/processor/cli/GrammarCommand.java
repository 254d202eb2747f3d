package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Parameters;

/** A command that loads one grammar, and then works on it. */
abstract class GrammarCommand extends LoadingCommand {
    @Parameters(index = "0", paramLabel = "GRAMMAR", description = "The grammar file.")
    String grammarFile = "";

    GrammarCommand(Terminal terminal) {
        super(terminal);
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
        Optional<Loaded> loaded = Pipeline.load(List.of(grammar), options(), files, faults);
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
}
