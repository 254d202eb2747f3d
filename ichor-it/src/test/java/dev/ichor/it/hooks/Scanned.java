package dev.ichor.it.hooks;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;

/** A grammar for every engine, with two token hooks and a refiner that a test may replace. */
@Grammar(value = Scanned.TEXT, context = Scanned.Script.class)
interface Scanned {
    String TEXT = """
            NAME    := [a-z]+ @refine("Scanned", "name", FIELD)
            COUNTED := @native("Scanned", "counted")
            RANGE   := @native("Scanned", "range") @hint(builds: (range))
            NUMBER  := [0-9]+
            list  := item*
            item  := NAME | '.' FIELD | COUNTED | RANGE | NUMBER
            range := low:NUMBER high:(NUMBER?)
            """;

    @Grammar(value = TEXT, context = Script.class, engine = Engine.LR)
    interface Lr {}

    @Grammar(value = TEXT, context = Script.class, engine = Engine.GLR)
    interface Glr {}

    class Script {
        /** A name after a dot is a field. */
        String name(Tokens preceding) {
            return !preceding.isEmpty()
                            && preceding.get(preceding.size() - 1).text().equals(".")
                    ? "FIELD"
                    : null;
        }

        /** A digit, an H, and that many characters. */
        int counted(String text, int offset) {
            int end = offset + 2 + Character.digit(text.charAt(offset), 10);
            return Character.isDigit(text.charAt(offset)) && text.startsWith("H", offset + 1) && end <= text.length()
                    ? end
                    : -1;
        }

        /** Two digits around a dash. */
        Node range(String text, int offset, NodeBuilder range) {
            if (!text.startsWith("-", offset + 1) || offset + 3 > text.length()) {
                return null;
            }
            return range.node(offset, offset + 3)
                    .capture("low", range.text(offset, offset + 1))
                    .capture("high", range.text(offset + 2, offset + 3))
                    .build();
        }
    }

    static String name(Token token, Tokens preceding, Script script) {
        return script.name(preceding);
    }

    static int counted(String text, int offset, Script script) {
        return script.counted(text, offset);
    }

    static Node range(String text, int offset, Script script, NodeBuilder range) {
        return script.range(text, offset, range);
    }
}
