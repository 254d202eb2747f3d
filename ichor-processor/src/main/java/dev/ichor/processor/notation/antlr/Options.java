package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads options, as values by name. Like ANTLR, it accepts those that it does not know. */
final class Options {
    private Options() {}

    /** Reads {@code options { name = value; }}. */
    static Map<String, Name> read(Lexemes in) {
        Map<String, Name> options = new HashMap<>();
        in.expect("options");
        in.expect("{");
        while (!in.take("}")) {
            String name = in.name("an option or \"}\"").text();
            in.expect("=");
            options.put(name, value(in));
            in.expect(";");
        }
        return options;
    }

    /** Reads {@code <name = value, name>} if it stands here. */
    static Map<String, Name> ofElement(Lexemes in) {
        Map<String, Name> options = new HashMap<>();
        if (in.take("<") && !in.take(">")) {
            do {
                String name = qualifiedName(in);
                if (in.take("=")) {
                    options.put(name, value(in));
                }
            } while (in.take(","));
            in.expect(">");
        }
        return options;
    }

    static Optional<Boolean> ignoresCase(Map<String, Name> options) {
        return Optional.ofNullable(options.get("caseInsensitive"))
                .map(value -> value.text().equals("true"));
    }

    static String qualifiedName(Lexemes in) {
        StringBuilder name = new StringBuilder(in.name("a name").text());
        while (in.take(".")) {
            name.append('.').append(in.name("a name").text());
        }
        return name.toString();
    }

    private static Name value(Lexemes in) {
        Lexeme first = in.peek();
        String text = switch (first.sort()) {
            case WORD -> qualifiedName(in);
            case NUMBER -> in.next().text();
            case LITERAL, ACTION -> in.next().text().substring(1, first.text().length() - 1);
            case SET, ARGUMENTS, SIGN, BROKEN, END -> throw in.expected("the option's value");
        };
        return new Name(text, first.place());
    }
}
