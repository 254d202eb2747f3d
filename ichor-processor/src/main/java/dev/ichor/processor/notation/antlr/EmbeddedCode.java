package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.PredicateCall;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Turns a predicate into a hook where it can, and warns of all other code, which is never run. */
final class EmbeddedCode {
    private static final Pattern CALL = Pattern.compile(
            "(?s)\\{\\s*+(!?)\\s*+(?:this\\s*+\\.\\s*+)?(\\p{L}[\\p{L}\\d_]*+|_\\w++)\\s*+\\((.*)\\)\\s*+}");

    private static final Pattern ARGUMENT = Pattern.compile(
            "\\s*+(?:\"((?:[^\"\\\\\\r\\n]++|\\\\.)*+)\"|'([^'\\\\]|\\\\.)'|(0|-?[1-9]\\d{0,8})|(true|false))\\s*+(?:,(?!\\s*+\\z)|\\z)");

    private static final Pattern COUNT = Pattern.compile("\\{\\d++(?:, ?+\\d*+)?}");

    /** Longer code is no call that anyone would write a hook for, and its arguments could overfill a method. */
    private static final int LONGEST_CALL = 500;

    private final PredicateMethods methods;
    private final Faults faults;

    /** The rules and predicates that have had their warning. One is enough for each. */
    private final Set<Object> warned = new HashSet<>();

    EmbeddedCode(PredicateMethods methods, Faults faults) {
        this.methods = methods;
        this.faults = faults;
    }

    void passOver(Place place, String what) {
        faults.add(
                Code.IGNORED_CODE,
                place,
                what
                        + " is passed over, as Ichor runs no code from a grammar; move what you need of it to the interface or its context");
    }

    void passOverIn(Term.Name rule, Place place) {
        passOverIn(
                rule,
                place,
                rule.isToken()
                        ? "if it changes the token, write a command such as -> skip, or move it to the token's action"
                        : "move what you need of it to an action or a walker");
    }

    void action(Term.Name rule, Lexeme action) {
        if (COUNT.matcher(action.text()).matches()) {
            passOverIn(rule, action.place(), "ANTLR has no counts, so write the item as often as it may stand");
        } else {
            passOverIn(rule, action.place());
        }
    }

    private void passOverIn(Term.Name rule, Place place, String fix) {
        if (warned.add(rule)) {
            faults.add(
                    Code.IGNORED_CODE,
                    place,
                    "the code in \"" + rule.text() + "\" is passed over, as Ichor runs no code from a grammar; " + fix);
        }
    }

    /** Returns nothing for a predicate that counts as true. */
    Optional<Term> predicate(Lexeme code, boolean inLexer) {
        Matcher call = CALL.matcher(code.text());
        Optional<List<Object>> arguments =
                code.text().length() <= LONGEST_CALL && call.matches() && SourceVersion.isName(call.group(2))
                        ? arguments(call.group(3))
                        : Optional.empty();
        if (arguments.isPresent() && methods.names().contains(call.group(2))) {
            PredicateCall test = new PredicateCall(!call.group(1).isEmpty(), arguments.get());
            return Optional.of(new Term.Predicate(methods.className(), call.group(2), test, code.place()));
        }
        if (warned.add(List.of(code.text(), inLexer))) {
            String fix = arguments
                    .map(given -> "to run it, give the @Grammar interface this method: "
                            + head(call.group(2), given, inLexer))
                    .orElseGet(() ->
                            "to run it, make it one call, such as {holds()}?, and give the @Grammar interface this method: "
                                    + head("holds", List.of(), inLexer));
            faults.add(Code.IGNORED_CODE, code.place(), "this predicate counts as true; " + fix);
        }
        return Optional.empty();
    }

    private String head(String method, List<Object> arguments, boolean inLexer) {
        List<String> parameters =
                new ArrayList<>(List.of(inLexer ? "String text, int start, int offset" : "Tokens tokens, int pos"));
        methods.context().ifPresent(type -> parameters.add(type + " context"));
        for (int i = 0; i < arguments.size(); i++) {
            parameters.add(
                    PredicateCall.typeOf(arguments.get(i)).getSimpleName() + " " + PredicateCall.parameterName(i));
        }
        return "static boolean " + method + "(" + String.join(", ", parameters) + ")";
    }

    /** Returns nothing unless all are literals. */
    private static Optional<List<Object>> arguments(String text) {
        List<Object> values = new ArrayList<>();
        Matcher argument = ARGUMENT.matcher(text);
        try {
            for (int at = 0; !text.substring(at).isBlank(); at = argument.end()) {
                if (!argument.region(at, text.length()).lookingAt()) {
                    return Optional.empty();
                } else if (argument.group(1) != null) {
                    values.add(argument.group(1).translateEscapes());
                } else if (argument.group(2) != null) {
                    values.add(argument.group(2).translateEscapes().charAt(0));
                } else if (argument.group(3) != null) {
                    values.add(Integer.valueOf(argument.group(3)));
                } else {
                    values.add(Boolean.valueOf(argument.group(4)));
                }
            }
        } catch (IllegalArgumentException unknownEscape) {
            return Optional.empty();
        }
        return Optional.of(List.copyOf(values));
    }
}
