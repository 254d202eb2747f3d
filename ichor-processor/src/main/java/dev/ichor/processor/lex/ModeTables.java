package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.spi.Schema;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes what each token does in each mode, in the layout that {@link dev.ichor.runtime.spi.ModeTable} describes. */
public final class ModeTables {
    private static final int NONE = -1;

    private ModeTables() {}

    public static int[] of(Grammar grammar, LexPlan plan) {
        Modes modes = grammar.lexicon().modes();
        List<TokenDef> kinds =
                grammar.lexicon().tokens().subList(0, grammar.lexicon().kindCount());
        IntStream.Builder out = IntStream.builder();
        out.add(kinds.size()).add(modes.rememberedNames().size()).add(modes.start());
        out.add(modes.lines().map(Modes.Lines::end).orElse(NONE));
        out.add(modes.blocks().map(Modes.Blocks::indent).orElse(NONE));
        out.add(modes.blocks().map(Modes.Blocks::dedent).orElse(NONE));
        // A token that is only a part of others never stands before a line end, and has no cell in the table.
        List<Integer> after = modes.lines().map(Modes.Lines::after).orElse(List.of());
        out.add(after.size());
        after.forEach(kind -> out.add(kind < kinds.size() ? kind : Schema.END));
        out.add(modes.all().size());
        for (int id = 0; id < modes.all().size(); id++) {
            int scanner = plan.scannerOfMode().get(id);
            out.add(scanner);
            entries(modes.all().get(id), kinds, onlyAtSpace(plan.scanners().get(scanner)), out);
        }
        return out.build().toArray();
    }

    /** The kind of the one token that can start with a space, or {@link #NONE}. */
    private static int onlyAtSpace(LexPlan.Scanner scanner) {
        List<Attempt> tried = scanner.openings().stream()
                .filter(opening -> opening.characters().contains(' '))
                .flatMap(opening -> opening.attempts().stream())
                .toList();
        if (tried.size() == 1
                && tried.get(0) instanceof Attempt.Literals literals
                && literals.words().size() == 1) {
            return literals.words().get(0).kind();
        }
        return tried.size() == 1 && tried.get(0) instanceof Attempt.Body body ? body.kind() : NONE;
    }

    /** Whether a token first tries one space or a run of them, with nothing visible among them. */
    private static boolean isSpaces(TokenDef token) {
        return token.keywords().isEmpty()
                && token.refiner().isEmpty()
                && token.body()
                        .map(body ->
                                body instanceof Pattern.Choice ? body.parts().get(0) : body)
                        .map(ModeTables::withoutRun)
                        .filter(ModeTables::isInvisibleWithSpace)
                        .isPresent();
    }

    private static Pattern withoutRun(Pattern pattern) {
        return pattern instanceof Pattern.Repeat run && run.count().equals(Count.SOME) ? run.body() : pattern;
    }

    private static boolean isInvisibleWithSpace(Pattern pattern) {
        return pattern instanceof Pattern.Chars chars
                && chars.set().contains(' ')
                && chars.set().ranges().stream().allMatch(range -> range.last() <= ' ');
    }

    private static void entries(Mode mode, List<TokenDef> kinds, int onlyAtSpace, IntStream.Builder out) {
        Set<Integer> candidates = Set.copyOf(mode.candidates());
        List<TokenDef> listed = kinds.stream()
                .filter(token -> candidates.contains(token.id())
                        || mode.entries().containsKey(token.id())
                        || token.skipped()
                        || token.refiner().isPresent())
                .toList();
        out.add(listed.size());
        for (TokenDef token : listed) {
            Mode.Entry entry = mode.entry(token.id());
            out.add(token.id()).add(candidates.contains(token.id()) ? 1 : 0);
            int trivia = token.id() == onlyAtSpace && entry.move().isEmpty() && isSpaces(token) ? 2 : 1;
            out.add(token.skipped() || entry.skipped() ? trivia : 0)
                    .add(token.refiner().orElse(NONE));
            entry.move().ifPresentOrElse(move -> out.add(1).add(code(move)), () -> out.add(0));
        }
    }

    private static int code(Mode.Move move) {
        return switch (move.direction()) {
            case POP -> NONE;
            case PUSH -> 2 * move.mode();
            case SWITCH -> 2 * move.mode() + 1;
        };
    }
}
