package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.antlr.GrammarFile.Rule;
import dev.ichor.processor.notation.antlr.GrammarFile.Sort;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.files.Lookup;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers the files of a grammar: the one with its parser rules, its lexer, and what the two import. */
final class Assembly {
    /** Both have their imports merged in. They are the same for a combined grammar, and for a lexer alone. */
    record Halves(GrammarFile parser, GrammarFile lexer) {}

    private static final String LEXER = "Lexer";

    private final GrammarFiles files;
    private final FileReader.Shared shared;
    private long size;

    Assembly(GrammarFiles files, FileReader.Shared shared) {
        this.files = files;
        this.shared = shared;
    }

    /** Returns nothing if a file is missing or is no grammar, as most other faults would only follow from that. */
    Optional<Halves> gather(List<Source> parts) {
        List<GrammarFile> given = parts.stream()
                .flatMap(part -> read(part, Optional.empty()).stream())
                .toList();
        if (given.size() < parts.size()) {
            return Optional.empty();
        }
        GrammarFile main = given.stream()
                .filter(file -> file.sort() != Sort.LEXER)
                .findFirst()
                .orElse(given.get(0));
        Optional<GrammarFile> parser = withImports(main);
        boolean needsLexer = parser.filter(Assembly::hasOwnLexer).isEmpty();
        Optional<GrammarFile> lexer = given.stream()
                .filter(file -> file.sort() == Sort.LEXER && needsLexer && !file.equals(main))
                .findFirst();
        for (GrammarFile file : given) {
            if (!file.equals(main) && !lexer.equals(Optional.of(file))) {
                shared.faults()
                        .add(
                                Code.MISPLACED,
                                file.name().place(),
                                "only a parser grammar and its lexer can be given together; name "
                                        + main.name().text() + " alone, and import this one there");
            }
        }
        return parser.flatMap(
                rules -> (needsLexer ? lexer.or(() -> lexerOf(main)).flatMap(this::withImports) : parser)
                        .map(tokens -> new Halves(rules, withVocabulary(tokens))));
    }

    /** People also write a parser as a combined grammar that has a {@code tokenVocab} and no lexer rules. */
    private static boolean hasOwnLexer(GrammarFile file) {
        return switch (file.sort()) {
            case LEXER -> true;
            case PARSER -> false;
            case COMBINED ->
                file.vocabulary().isEmpty() || file.rules().stream().anyMatch(Rule::isToken);
        };
    }

    /** A lexer's own {@code tokenVocab} only gives it names for {@code type}, so its file may be missing. */
    private GrammarFile withVocabulary(GrammarFile lexer) {
        FileReader.Shared quiet = FileReader.Shared.of(PredicateMethods.NONE, new Faults(false));
        return lexer.vocabulary()
                .flatMap(name -> new Assembly(files, quiet).lexerOf(lexer))
                .map(other -> lexer.declaring(other.tokenNames()))
                .orElse(lexer);
    }

    /** ANTLR reads the tokens that an earlier run left in a file, so it is the grammar behind those that is looked for. */
    private Optional<GrammarFile> lexerOf(GrammarFile parser) {
        Name vocabulary = parser.vocabulary()
                .orElseGet(() -> new Name(
                        parser.name().text().replaceFirst("Parser$", "") + LEXER,
                        parser.name().place()));
        String name = vocabulary.text();
        List<String> names = name.endsWith(LEXER) && name.length() > LEXER.length()
                ? List.of(name, name.substring(0, name.length() - LEXER.length()))
                : List.of(name);
        String advice = parser.vocabulary().isPresent()
                ? "put the lexer grammar beside this file"
                : "a parser grammar needs a lexer: name it with options { tokenVocab = Name; }";
        Source own = parser.name().place().source();
        return find(vocabulary, names.stream().map(each -> each + ".g4").toList(), Set.of(own), advice)
                .flatMap(source -> read(source, Optional.empty()))
                .filter(file -> file.sort() != Sort.PARSER
                        || refuse(
                                vocabulary, name + " is a parser grammar, and makes no tokens; name a lexer grammar"));
    }

    /** Of two rules with one name, the importer's counts, and then that of the earlier import. */
    private Optional<GrammarFile> withImports(GrammarFile root) {
        List<GrammarFile> all = new ArrayList<>(List.of(root));
        Set<Source> seen = new HashSet<>(Set.of(root.name().place().source()));
        Deque<Name> pending = new ArrayDeque<>(root.imports());
        while (!pending.isEmpty()) {
            Name name = pending.pop();
            Optional<Source> source =
                    find(name, List.of(name.text() + ".g4"), Set.of(), "put the imported grammar beside this file");
            if (source.isPresent() && !seen.add(source.get())) {
                continue;
            }
            Optional<GrammarFile> file = source.flatMap(text -> read(text, Optional.of(root.ignoresCase())))
                    .filter(
                            found -> root.sort() == Sort.COMBINED
                                    || found.sort() == root.sort()
                                    || refuse(
                                            name,
                                            "a lexer grammar imports only lexer grammars, and a parser grammar only parser grammars; use tokenVocab to give a parser its lexer"));
            if (file.isEmpty()) {
                return Optional.empty();
            }
            all.add(file.get());
            List<Name> imports = file.get().imports();
            for (int i = imports.size() - 1; i >= 0; i--) {
                pending.push(imports.get(i));
            }
        }
        return Optional.of(merge(root, all));
    }

    private static GrammarFile merge(GrammarFile root, List<GrammarFile> all) {
        List<Rule> rules = new ArrayList<>();
        Set<String> defined = new HashSet<>();
        for (GrammarFile file : all) {
            // A name that one file defines twice stays, to be reported.
            file.rules().stream()
                    .filter(rule -> !defined.contains(rule.name().text()))
                    .forEach(rules::add);
            file.rules().forEach(rule -> defined.add(rule.name().text()));
        }
        return new GrammarFile(
                root.sort(),
                root.name(),
                root.ignoresCase(),
                root.vocabulary(),
                List.of(),
                joined(all, GrammarFile::tokens),
                joined(all, GrammarFile::channels),
                joined(all, GrammarFile::modes),
                rules);
    }

    private static List<Name> joined(List<GrammarFile> files, Function<GrammarFile, List<Name>> part) {
        return files.stream().map(part).flatMap(List::stream).toList();
    }

    /** The first of these files that exists beside the one that holds the name. A fault tells of the first path. */
    private Optional<Source> find(Name name, List<String> paths, Set<Source> excluded, String advice) {
        Optional<Lookup> first = Optional.empty();
        for (String path : paths) {
            Lookup lookup = files.find(name.place().source(), path);
            if (lookup instanceof Lookup.Found found && excluded.contains(found.source())) {
                lookup = new Lookup.Missing(List.of("a grammar cannot be its own lexer"));
            }
            if (!(lookup instanceof Lookup.Missing missing)) {
                return lookup.orReport(path, name.place(), shared.faults());
            }
            first = first.or(() -> Optional.of(new Lookup.Missing(
                    Stream.concat(missing.notes().stream(), Stream.of(advice)).toList())));
        }
        return first.orElseThrow().orReport(paths.get(0), name.place(), shared.faults());
    }

    private Optional<GrammarFile> read(Source source, Optional<Boolean> importersCase) {
        size += source.text().length();
        if (size > GrammarLimit.TEXT.most()) {
            shared.faults().add(GrammarLimit.TEXT.exceededAt(new Place(source, 0)));
            return Optional.empty();
        }
        return FileReader.read(source, importersCase, shared);
    }

    private boolean refuse(Name name, String message) {
        shared.faults().add(Code.MISPLACED, name.place(), message);
        return false;
    }
}
