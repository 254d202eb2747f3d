package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.text.Quoting;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "tokens",
        description = "Lists the tokens that the lexer tries, in tie order, or the tokens of an input.",
        footer = {"  ichor tokens calc.aether", "  echo '1 + 2' | ichor tokens calc.aether -"})
final class TokensCommand extends GrammarCommand {
    private static final int PLACE_WIDTH = 7;
    private static final int KIND_WIDTH = 15;

    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = "A file, or - for standard input.")
    @Nullable
    String input;

    TokensCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run(Loaded loaded) throws Refusal, IOException {
        if (input == null) {
            listCandidates(loaded.grammar(), loaded.syntax().lexerRemarks());
            return Status.OK;
        }
        Parser parser = interpret(loaded);
        Source source = terminal.files().read(input, Status.BAD_INPUT);
        try {
            list(parser.tokenize(source));
            return Status.OK;
        } catch (ParseException e) {
            list(ReadableTokens.of(parser, source).tokens());
            terminal.out().flush();
            terminal.error(e.error());
            return Status.BAD_INPUT;
        }
    }

    private void listCandidates(Grammar grammar, Map<String, List<String>> lexerRemarks) throws IOException {
        Modes modes = grammar.lexicon().modes();
        String gap = "";
        for (Mode mode : modes.all()) {
            if (modes.all().size() > 1) {
                boolean starts =
                        mode.name().equals(modes.all().get(modes.start()).name());
                terminal.out()
                        .write(gap + "mode " + Quoting.printable(mode.name())
                                + (starts ? ", where the input starts" : "") + ":\n");
                gap = "\n";
            }
            for (int id : mode.candidates()) {
                String name = grammar.token(id).name();
                Set<String> remarks = remarks(grammar, mode, id);
                remarks.addAll(lexerRemarks.getOrDefault(name, List.of()));
                String line = column(name, KIND_WIDTH) + String.join(", ", remarks);
                terminal.out().write(Quoting.printable(line.stripTrailing()) + "\n");
            }
        }
    }

    private static Set<String> remarks(Grammar grammar, Mode mode, int id) {
        TokenDef token = grammar.token(id);
        Modes modes = grammar.lexicon().modes();
        Set<String> remarks = new LinkedHashSet<>();
        if (!token.shown().equals(token.name())) {
            remarks.add(token.shown());
        }
        if (token.literal().filter(literal -> literal.ignoreCase()).isPresent()) {
            remarks.add("in any case");
        }
        if (token.origin() == TokenDef.Origin.PREDEFINED) {
            remarks.add("predefined");
        }
        if (token.skipped()) {
            remarks.add("skipped");
        }
        modes.role(id).filter(role -> !mode.entry(id).skipped()).ifPresent(remarks::add);
        remarks.addAll(modes.effects(mode, id));
        if (!token.keywords().isEmpty()) {
            remarks.add("or one of its keywords");
        }
        return remarks;
    }

    private void list(List<Token> tokens) throws IOException {
        for (Token token : tokens) {
            String place = token.span().line() + ":" + token.span().column();
            String text = terminal.paint(Terminal.Colour.TEXT, Quoting.printable(Quoting.quote(token.text())));
            terminal.out()
                    .write(column(place, PLACE_WIDTH) + column(Quoting.printable(token.kind()), KIND_WIDTH) + text
                            + "\n");
        }
    }

    private static String column(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()) + 1);
    }
}
