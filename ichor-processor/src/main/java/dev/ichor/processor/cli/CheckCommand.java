package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.diag.Faults;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
        name = "check",
        description = "Reports a grammar's faults and warnings.",
        footer = {"  ichor check calc.aether", "  ichor check sql.aether --engine lr"})
final class CheckCommand extends GrammarCommand {
    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    boolean showsWarnings() {
        return true;
    }

    @Override
    int run(Loaded loaded) throws Refusal, IOException {
        Faults faults = new Faults();
        Pipeline.checkTypes(loaded, faults);
        show(faults);
        // A grammar is worth checking before its hooks are compiled.
        if (!classPath.isEmpty()) {
            interpret(loaded);
        }
        return Status.OK;
    }
}
