package dev.ichor.processor.cli;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.runtime.spi.AbstractParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code java -jar ichor.jar}. */
@Command(
        name = "ichor",
        description = "Checks, tries and draws a grammar, without a build.",
        version = "ichor " + AbstractParser.VERSION,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  java -jar ichor.jar check calc.aether",
            "  echo '1 + 2' | java -jar ichor.jar parse calc.aether",
            "  java -jar ichor.jar parse --help",
            "",
            "The exit status is 0, 1 when an input is refused, and 2 when the grammar or the call is."
        })
public final class Main {
    private Main() {}

    /** Runs one command, and exits with its status. */
    public static void main(String[] args) {
        System.exit(run(args, Terminal.system()));
    }

    static int run(String[] args, Terminal terminal) {
        CommandLine line = new CommandLine(new Main())
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new TokensCommand(terminal))
                .addSubcommand(new ParseCommand(terminal))
                .addSubcommand(new TestCommand(terminal))
                .addSubcommand(new GenerateCommand(terminal))
                .addSubcommand(new DiagramCommand(terminal))
                .addSubcommand(new LspCommand(terminal))
                .registerConverter(Engine.class, word -> choose(Engine.values(), word))
                .registerConverter(Notation.class, word -> choose(Notation.values(), word))
                .registerConverter(TreeFormat.class, word -> choose(TreeFormat.values(), word))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out()))
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.coloursOutput() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler((e, arguments) -> refuseCall(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> stop(e, terminal));
        if (args.length == 0) {
            line.getUsageMessage(Ansi.OFF).lines().forEach(terminal::note);
            return Status.BAD_CALL;
        }
        try {
            int status = line.execute(args);
            terminal.out().flush();
            return status;
        } catch (IOException e) {
            return stop(e, terminal);
        } catch (UnsupportedClassVersionError e) {
            terminal.error("a hook needs a newer Java: " + e.getMessage());
            return Status.BAD_CALL;
        } catch (LinkageError e) {
            return stop(e, terminal);
        } catch (OutOfMemoryError e) {
            terminal.error("out of memory; give Java more, as in java -Xmx8g -jar ichor.jar");
            return Status.BAD_CALL;
        }
    }

    /** Picks the constant that a word spells, with {@code -} for {@code _} and in either case. */
    private static <E extends Enum<E>> E choose(E[] constants, String word) {
        List<String> spellings =
                Arrays.stream(constants).map(each -> spell(each.name())).toList();
        int index = spellings.indexOf(spell(word));
        if (index < 0) {
            throw new TypeConversionException("'" + word + "' is none of " + String.join(", ", spellings));
        }
        return constants[index];
    }

    private static String spell(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static int refuseCall(ParameterException e, Terminal terminal) {
        terminal.error(String.valueOf(e.getMessage()));
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            terminal.note("Did you mean " + unmatched.getSuggestions().get(0) + "?");
        }
        terminal.note("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return Status.BAD_CALL;
    }

    private static int stop(Throwable e, Terminal terminal) {
        if (e instanceof Refusal refusal) {
            return refusal.report(terminal);
        }
        if (!(e instanceof IOException)) {
            // Thrown by a user's hook, or by a bug: only here does a stack trace help.
            terminal.stackTrace(e);
        } else if (!"Broken pipe".equals(e.getMessage())) {
            // A reader such as head may stop early, which needs no comment.
            terminal.error("cannot write the output: " + e.getMessage());
        }
        return Status.BAD_CALL;
    }
}
