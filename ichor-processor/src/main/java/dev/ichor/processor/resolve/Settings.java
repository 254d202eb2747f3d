package dev.ichor.processor.resolve;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.List;
import java.util.Optional;

/** The pragmas that set one thing for the whole grammar, and what the caller puts over them. */
final class Settings {
    private static final List<String> DECISIVE =
            List.of("@engine", "@skip", "@noskip", "@case_insensitive", "@lines", "@blocks");

    private final Syntax syntax;
    private final Names names;

    Settings(Syntax syntax, Names names) {
        this.syntax = syntax;
        this.names = names;
        List<Syntax.Skip> skips = syntax.pragmas(Syntax.Skip.class);
        for (Syntax.Skip skip : skips) {
            if (skip.tokens().isEmpty() != skips.get(0).tokens().isEmpty()) {
                names.duplicate(
                        skip.place(),
                        "what to skip is already set",
                        skips.get(0).place(),
                        "keep either @skip or @noskip");
            }
        }
    }

    /** Whether all pragmas were read on which the checks depend. */
    boolean areKnown() {
        return DECISIVE.stream().noneMatch(syntax.unread()::contains);
    }

    Optional<String> title() {
        return single(Syntax.Title.class, "@grammar").map(Syntax.Title::text);
    }

    Engine engine(Engine chosen) {
        Optional<Engine> own = single(Syntax.UseEngine.class, "@engine").map(Syntax.UseEngine::engine);
        return chosen == Engine.AUTO ? own.orElse(Engine.PEG) : chosen;
    }

    /** Several {@code @root} pragmas add up, as the files of one grammar may each have one. */
    List<Integer> roots(List<String> chosen) {
        List<Integer> own = names.rules(syntax.pragmas(Syntax.Roots.class).stream()
                .flatMap(pragma -> pragma.rules().stream())
                .toList());
        List<Integer> roots = chosen.isEmpty()
                ? own
                : chosen.stream()
                        .map(name -> names.original(new Name(ruleName(name), syntax.start())))
                        .flatMapToInt(name -> names.rule(name, ", which was chosen as a root").stream())
                        .boxed()
                        .toList();
        return roots.isEmpty() ? List.of(0) : roots.stream().distinct().toList();
    }

    private String ruleName(String root) {
        return Syntax.ruleName(
                root,
                syntax.aliases(),
                name -> names.rules.stream().anyMatch(rule -> rule.name().text().equals(name)));
    }

    private <P extends Pragma> Optional<P> single(Class<P> kind, String name) {
        return single(syntax.pragmas(kind), name, names);
    }

    /** The first of some pragmas, of which a grammar may have only one. */
    static <P extends Pragma> Optional<P> single(List<P> all, String name, Names names) {
        all.stream()
                .skip(1)
                .forEach(later -> names.duplicate(
                        later.place(), name + " is already set", all.get(0).place(), "remove one"));
        return all.stream().findFirst();
    }
}
