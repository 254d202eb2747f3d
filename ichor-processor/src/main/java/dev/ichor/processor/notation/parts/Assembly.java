package dev.ichor.processor.notation.parts;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.grammar.Traits;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.parts.Imports.Part;
import dev.ichor.processor.notation.standard.Gaps;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.standard.Standards;
import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Change;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one grammar of its parts, with no import, template or change left in it. The steps stand in {@link #run}. */
public final class Assembly {
    private final Place start;
    private final Faults faults;
    private final Set<String> unread = new HashSet<>();
    private final Changes editor;
    private final List<List<Pragma>> pragmasByFile = new ArrayList<>();
    private final List<Borrowed> standards = new ArrayList<>();

    /** The names that the grammar's own texts define. They stay, reached or not. */
    private final Set<String> own = new HashSet<>();

    /** The names that any Aether file defines. */
    private final Set<String> inAether = new HashSet<>();

    private List<Definition> definitions = new ArrayList<>();
    private List<Change> changes = List.of();

    private Assembly(Place start, Faults faults) {
        this.start = start;
        this.faults = faults;
        this.editor = new Changes(unread, faults);
    }

    /**
     * Completes a grammar that was read from texts in Aether.
     *
     * @param roots empty for the grammar's own
     */
    public static Syntax of(Syntax first, List<Source> texts, List<String> roots, GrammarFiles files, Faults faults) {
        if (!hasParts(first)) {
            return first;
        }
        List<Part> parts = Imports.follow(new Part(texts, Notation.AETHER, Optional.of(first)), files, faults);
        if (parts.isEmpty()) {
            return Syntax.unreadable(first.start());
        }
        Assembly assembly = new Assembly(first.start(), faults);
        assembly.gather(parts);
        return assembly.run(roots);
    }

    private static boolean hasParts(Syntax syntax) {
        List<Term> uses = new ArrayList<>();
        syntax.definitions()
                .forEach(definition -> definition.body().walk(term -> {
                    if (term instanceof Term.Use) {
                        uses.add(term);
                    }
                }));
        return !uses.isEmpty() || syntax.pragmas().stream().anyMatch(Pragmas::isForAssembly);
    }

    /** Completes a standard that names its own tokens, as if a file imported it and said nothing else. */
    public static Syntax of(Standard standard, List<String> roots, Faults faults) {
        Assembly assembly = new Assembly(standard.start(), faults);
        assembly.add(standard);
        return assembly.run(roots);
    }

    private Syntax run(List<String> roots) {
        expandTemplates();
        boolean scannerless = !standards.isEmpty() && !needsTokens();
        applyChanges(scannerless);
        standards.forEach(standard -> pragmasByFile.add(standard.defaults(firstRule())));
        Map<String, String> aliases = new HashMap<>();
        standards.forEach(each -> each.standard().aliases().forEach(aliases::putIfAbsent));
        List<Pragma> pragmas = dropUnreached(Pragmas.merge(pragmasByFile), roots, aliases);
        Map<String, String> variants = new HashMap<>();
        if (!standards.isEmpty()) {
            Gaps.report(definitions, faults);
            for (Borrowed standard : faults.hasErrors() ? List.<Borrowed>of() : standards) {
                definitions = standard.lower(
                        definitions,
                        changed(change -> change.role() == Change.Role.OVERRIDE),
                        changed(change -> true),
                        variants,
                        faults);
            }
            if (faults.hasErrors()) {
                return Syntax.unreadable(start);
            }
        }
        if (faults.hasErrors()) {
            unread.add(Templates.FAULTY);
        }
        return new Syntax(
                List.copyOf(definitions),
                pragmas,
                standards.isEmpty() ? Traits.AETHER : new Traits(scannerless, true, true),
                Map.copyOf(aliases),
                Map.copyOf(variants),
                Set.copyOf(unread),
                start);
    }

    /** The files of one standard notation are read together, as they may use each other's rules. */
    private void gather(List<Part> parts) {
        Map<Notation, List<Source>> byNotation = new EnumMap<>(Notation.class);
        for (Part part : parts) {
            byNotation
                    .computeIfAbsent(part.notation(), unused -> new ArrayList<>())
                    .addAll(part.sources());
            part.syntax().ifPresent(syntax -> inAether.addAll(names(syntax.definitions())));
        }
        for (Part part : parts) {
            if (part.syntax().isPresent()) {
                Syntax syntax = part.syntax().get();
                definitions.addAll(syntax.definitions());
                pragmasByFile.add(syntax.pragmas());
                unread.addAll(syntax.unread());
            } else if (byNotation.containsKey(part.notation())) {
                add(Standards.read(byNotation.remove(part.notation()), part.notation(), inAether, faults));
            }
        }
        own.addAll(names(parts.get(0).syntax().orElseThrow().definitions()));
        parts.stream().skip(1).flatMap(part -> part.sources().stream()).forEach(faults::markImported);
        changes = pragmas(Change.class).toList();
    }

    private void add(Standard standard) {
        Borrowed borrowed = new Borrowed(standard);
        standards.add(borrowed);
        definitions.addAll(borrowed.rules());
    }

    private void expandTemplates() {
        // The steps from here on recurse over terms.
        Stream.concat(definitions.stream(), changes.stream().map(Change::definition))
                .forEach(definition -> definition.branches().forEach(branch -> checkDepth(branch.body(), 0)));
        List<Change> ofTemplates = changes.stream().filter(Change::isOfTemplate).toList();
        Templates templates =
                new Templates(editor.templates(ofTemplates, definitions), names(definitions), unread, faults);
        definitions = definitions.stream().map(templates::expand).toList();
        changes = changes.stream()
                .filter(change -> !change.isOfTemplate())
                .map(change -> new Change(change.role(), List.of(), templates.expand(change.definition())))
                .toList();
        for (Name name : faults.hasErrors() ? List.<Name>of() : templates.unused()) {
            faults.add(Code.UNUSED, name.place(), "nothing uses the template \"" + name.text() + "\"; remove it");
        }
    }

    private static void checkDepth(Term term, int depth) {
        if (depth > GrammarLimit.NESTING.most()) {
            throw new Unreadable(GrammarLimit.NESTING.exceededAt(term.place()));
        }
        term.parts().forEach(part -> checkDepth(part, depth + 1));
    }

    /** A standard's rules match characters, unless something in the grammar speaks of tokens. */
    private boolean needsTokens() {
        List<Name> tokens = new ArrayList<>();
        Stream.concat(definitions.stream(), changes.stream().map(Change::definition))
                .forEach(definition -> {
                    tokens.add(definition.name());
                    definition.body().walk(term -> {
                        if (term instanceof Name name
                                && Predefined.named(name.text()).isEmpty()) {
                            tokens.add(name);
                        }
                    });
                });
        return tokens.stream().anyMatch(Name::isToken)
                || pragmas(Pragma.class).anyMatch(Pragmas::needsTokens)
                || standards.stream().anyMatch(each -> each.standard().hasTokens());
    }

    /** A change to a standard's rule also holds for the token that is made of it, and so comes before that. */
    private void applyChanges(boolean scannerless) {
        Set<String> defined = new TreeSet<>(names(definitions));
        definitions = editor.apply(definitions, changes(false));
        pragmas(Syntax.Tokens.class).flatMap(pragma -> pragma.rules().stream()).forEach(this::listAsToken);
        if (scannerless) {
            boolean ignoreCase = pragmas(Syntax.CaseInsensitive.class).findAny().isPresent();
            definitions = definitions.stream()
                    .map(rule -> rule.map(body -> Borrowed.overCharacters(body, ignoreCase)))
                    .toList();
        } else {
            Set<String> taken = new HashSet<>(inAether);
            for (Borrowed standard : standards) {
                definitions = standard.overTokens(definitions, taken, changed(change -> true));
            }
        }
        defined.addAll(names(definitions));
        unread.addAll(editor.refuseLoose(changes, defined));
        definitions = editor.apply(definitions, changes(true));
    }

    private void listAsToken(Name name) {
        // A standard may leave a token to its prose, and an Aether file then defines it.
        boolean found = inAether.contains(Standard.tokenName(name.text()));
        for (Borrowed standard : standards) {
            found |= standard.list(name);
        }
        if (standards.isEmpty()) {
            faults.add(
                    Code.MISPLACED,
                    name.place(),
                    "@tokens names rules of an imported ABNF, BNF, EBNF or PEG file; in Aether, write a token in capitals");
        } else if (!found && !faults.hasErrors()) {
            List<String> written = standards.stream()
                    .flatMap(each -> each.standard().written().values().stream())
                    .sorted()
                    .toList();
            String fix = new Spellings()
                    .nearest(name.text(), written)
                    .map(near -> "did you mean \"" + near + "\"?")
                    .orElse("spell it as its file does, and put commas between names");
            faults.add(Code.UNDEFINED_NAME, name.place(), "no imported rule is called \"" + name.text() + "\"; " + fix);
        }
    }

    /** Drops the imported definitions that nothing reaches, and returns what is left of the pragmas. */
    private List<Pragma> dropUnreached(List<Pragma> pragmas, List<String> chosen, Map<String, String> aliases) {
        Set<String> names = names(definitions);
        List<String> seeds = new ArrayList<>();
        chosen.forEach(root -> seeds.add(Syntax.ruleName(root, aliases, names::contains)));
        if (seeds.isEmpty()) {
            pragmas.stream()
                    .flatMap(pragma -> pragma instanceof Syntax.Roots roots ? roots.rules().stream() : Stream.of())
                    .forEach(root -> seeds.add(root.text()));
        }
        // Without a root that exists, the first rule stays, and the resolver says what is wrong.
        if (seeds.stream().noneMatch(names::contains)) {
            firstRule().ifPresent(name -> seeds.add(name.text()));
        }
        seeds.addAll(own);
        Reach reach = new Reach(definitions, pragmas, seeds);
        definitions =
                definitions.stream().filter(each -> reach.keeps(each.name())).toList();
        return pragmas.stream()
                .flatMap(pragma -> Pragmas.narrow(pragma, reach).stream())
                .toList();
    }

    private Optional<Name> firstRule() {
        return definitions.stream()
                .map(Definition::name)
                .filter(name -> !name.isToken())
                .findFirst();
    }

    private <P extends Pragma> Stream<P> pragmas(Class<P> kind) {
        return pragmasByFile.stream()
                .flatMap(List::stream)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private List<Change> changes(boolean ofTokens) {
        return changes.stream()
                .filter(change -> change.name().isToken() == ofTokens)
                .toList();
    }

    private Set<String> changed(Predicate<Change> test) {
        return changes.stream().filter(test).map(change -> change.name().text()).collect(Collectors.toSet());
    }

    private static Set<String> names(List<Definition> definitions) {
        return definitions.stream().map(each -> each.name().text()).collect(Collectors.toSet());
    }
}
