package dev.ichor.it.hooks;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Tokens;

/** A grammar whose rule hook does whatever its context says. */
@Grammar(value = Scripted.TEXT, context = Scripted.Script.class)
interface Scripted {
    String TEXT = """
            NAME   := [a-z]+
            NUMBER := [0-9]+
            OP     := [+*]
            term    := @native("Scripted", "hook", primary) @hint(builds: (infix))
            infix   := left:term OP right:term
            primary := NAME | '(' term ')' #group | '[' number ']' #index | '-' primary #negate | '<' '>' #empty
            number  := NUMBER
            """;

    interface Script {
        Match run(Call call);
    }

    record Call(Tokens tokens, int pos, RuleMatcher primary, NodeBuilder infix) {
        /** Joins primaries from left to right. */
        Node chain() {
            Node left = primary.match(pos);
            while (left != null
                    && left.to() < tokens.size()
                    && tokens.get(left.to()).kind().equals("OP")) {
                Node right = primary.match(left.to() + 1);
                if (right == null) {
                    break;
                }
                left = infix.node(pos, right.to())
                        .capture("right", right)
                        .capture("OP", tokens.get(left.to()))
                        .capture("left", left)
                        .build();
            }
            return left;
        }
    }

    static Match hook(Tokens tokens, int pos, Script script, RuleMatcher primary, NodeBuilder infix) {
        return script.run(new Call(tokens, pos, primary, infix));
    }
}
