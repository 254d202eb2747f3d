package dev.ichor.processor.notation.standard;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.notation.standard.StandardReader.Reading;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells which notation a file is in, and which dialect of it. */
public final class Dialects {
    /** Comments are matched so that a {@code ::=} inside one is passed over. */
    private static final Pattern FIRST_DEFINITION =
            Pattern.compile("(?s)\\(\\*.*?(?:\\*\\)|\\z)|/\\*.*?(?:\\*/|\\z)|//[^\\r\\n]*+|(::=)|(=)");

    private static final Pattern BRACKETED_HEAD = Pattern.compile("[^'\"]>[\\s\\u00A0]*+::=");

    private Dialects() {}

    /** The notation that a file's extension names; its text decides among those that share one. */
    public static Notation notationOf(Source source) {
        String text = source.text();
        return switch (extension(source)) {
            case ".abnf" -> Notation.ABNF;
            case ".bnf" ->
                text.contains("::=") && !BRACKETED_HEAD.matcher(text).find() ? Notation.W3C_EBNF : Notation.BNF;
            case ".g4" -> Notation.ANTLR;
            case ".peg" -> Notation.PEG;
            case ".ebnf" -> isW3c(text) ? Notation.W3C_EBNF : Notation.ISO_EBNF;
            default -> Notation.AETHER;
        };
    }

    private static String extension(Source source) {
        String name = source.name().toLowerCase(Locale.ROOT);
        return name.substring(Math.max(0, name.lastIndexOf('.')));
    }

    private static boolean isW3c(String text) {
        Matcher matcher = FIRST_DEFINITION.matcher(text);
        while (matcher.find() && matcher.group(2) == null) {
            if (matcher.group(1) != null) {
                return true;
            }
        }
        return false;
    }

    static Reading read(Source source, Notation notation) {
        Cursor in = new Cursor(source);
        return switch (notation) {
            case ABNF -> new AbnfReader(in).readAll();
            case BNF -> new BnfReader(in).readAll();
            case ISO_EBNF -> isoOrWirth(source);
            case W3C_EBNF -> new W3cEbnfReader(in).readAll();
            case PEG -> new PegReader(in).readAll();
            default -> throw new IllegalArgumentException(notation + " is no standard's notation");
        };
    }

    /** A file that is good ISO EBNF is that. Without a comma, "a b" is one name there, and two items for Wirth. */
    private static Reading isoOrWirth(Source source) {
        IsoEbnfReader reader = new IsoEbnfReader(new Cursor(source), false);
        Reading iso = reader.readAll();
        if (iso.errors() > 0) {
            // A quote in a comment is mostly an apostrophe, so it opens a string only if that mends the file.
            Reading strict = new IsoEbnfReader(new Cursor(source), true).readAll();
            iso = strict.errors() < iso.errors() ? strict : iso;
        }
        if (!extension(source).equals(".ebnf") || (reader.sawComma() && iso.errors() == 0)) {
            return iso;
        }
        Reading wirth = new WirthReader(new Cursor(source)).readAll();
        if (iso.errors() > 0) {
            return wirth.errors() < iso.errors() || (wirth.errors() == iso.errors() && !reader.sawComma())
                    ? wirth
                    : iso;
        }
        List<Term.Name> spaced = references(iso).stream()
                .filter(name -> name.text().contains(" "))
                .toList();
        if (wirth.errors() > 0 || spaced.isEmpty()) {
            return iso;
        } else if (undefined(spaced, iso).isPresent()) {
            return wirth;
        }
        return undefined(references(wirth), wirth).isPresent()
                ? iso
                : iso.with(new Fault(
                        Code.DIALECT,
                        spaced.get(0).place(),
                        "this is read as one name, as in ISO EBNF, but in Wirth's EBNF it is several;"
                                + " write it without spaces, or put commas between the items",
                        List.of(),
                        /* quiet= */ true));
    }

    private static List<Term.Name> references(Reading reading) {
        List<Term.Name> names = new ArrayList<>();
        reading.productions()
                .forEach(rule -> rule.branches()
                        .forEach(branch -> branch.body().walk(term -> {
                            if (term instanceof Term.Name name) {
                                names.add(name);
                            }
                        })));
        return names;
    }

    private static Optional<Term.Name> undefined(List<Term.Name> names, Reading reading) {
        Set<String> defined = reading.productions().stream()
                .map(rule -> StandardNames.key(rule.name().text(), Notation.ISO_EBNF))
                .collect(Collectors.toSet());
        return names.stream()
                .filter(name -> !defined.contains(StandardNames.key(name.text(), Notation.ISO_EBNF)))
                .findFirst();
    }
}
