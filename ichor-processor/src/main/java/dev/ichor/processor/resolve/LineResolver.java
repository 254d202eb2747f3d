package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Binds the names in {@code @lines} and {@code @blocks}. */
final class LineResolver {
    private final Function<Term, List<Integer>> tokensOf;
    private final List<TokenDef> tokens;
    private final Faults faults;
    private final Optional<Syntax.Lines> lines;
    private final Optional<Modes.Blocks> blocks;

    LineResolver(
            Syntax syntax, Names names, Function<Term, List<Integer>> tokensOf, List<TokenDef> tokens, Faults faults) {
        this.tokensOf = tokensOf;
        this.tokens = tokens;
        this.faults = faults;
        lines = Settings.single(syntax.pragmas(Syntax.Lines.class), "@lines", names);
        Optional<Syntax.Blocks> written = Settings.single(syntax.pragmas(Syntax.Blocks.class), "@blocks", names);
        blocks = written.map(pragma -> new Modes.Blocks(token(pragma.indent()), token(pragma.dedent())));
        if (written.isPresent() && lines.isEmpty() && !syntax.unread().contains("@lines")) {
            faults.add(
                    Code.MISPLACED,
                    written.get().place(),
                    "blocks are made of lines; add @lines NL, with a token such as NL := '\\r\\n' | [\\r\\n]");
        }
        syntax.pragmas(Syntax.Skip.class).forEach(skip -> skip.tokens().forEach(this::scanned));
    }

    Optional<Modes.Lines> resolve() {
        return lines.map(pragma -> {
            int end = scanned(pragma.end());
            if (tokens.get(end).skipped()) {
                faults.add(
                        Code.MISPLACED,
                        pragma.end().place(),
                        Term.spelling(pragma.end())
                                + " is in @skip, so it would never count; take it out, as @lines skips the line ends that do not");
            }
            List<Integer> after = pragma.after().stream()
                    .flatMap(term -> tokens.get(scanned(term)).acceptedKinds().stream())
                    .distinct()
                    .toList();
            return new Modes.Lines(end, after, blocks);
        });
    }

    /** The token that a pragma lists, which must be one that has text; the invalid one after a fault. */
    int scanned(Term term) {
        int id = token(term);
        if (tokens.get(id).body().isEmpty()
                && blocks.filter(own -> own.indent() == id || own.dedent() == id)
                        .isPresent()) {
            faults.add(
                    Code.MISPLACED,
                    term.place(),
                    Term.spelling(term) + " comes from @blocks and has no text, so only a rule can name it");
            return Terminals.INVALID;
        }
        return id;
    }

    private int token(Term term) {
        return tokensOf.apply(term).get(0);
    }
}
