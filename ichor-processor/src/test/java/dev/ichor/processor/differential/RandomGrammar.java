package dev.ichor.processor.differential;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.TestGrammar;
import java.util.ArrayList;
import java.util.List;

/** Writes a random grammar. It steers clear of most faults, but not of all. */
final class RandomGrammar {
    private static final List<String> LITERALS = List.of(
            "(", ")", ",", "do", ";", "[", "]", "to", "let", "=", "==", "in", "a", "ab", ".", "..", "{", "}", ":", "if",
            "@", "end", "x", "y", "z", "=>", "::", "on", "by", "of");
    private static final List<String> OPERATORS = List.of("+", "-", "*", "^", "<", "!", "|", "&", "~", ">");

    private final Dice dice;
    private final Engine engine;
    private final RandomTokens tokens;
    private final int ruleCount;

    /** How many literals it draws from: few make alternatives overlap, and many keep an lr grammar free of conflicts. */
    private final int literalCount;

    private int rule;
    private int labels;
    private int literalsDrawn;

    private RandomGrammar(Dice dice, Engine engine) {
        this.dice = dice;
        this.engine = engine;
        tokens = new RandomTokens(dice);
        ruleCount = 1 + dice.upTo(4);
        literalCount = engine == Engine.LR ? LITERALS.size() : 3 + dice.upTo(12);
    }

    static TestGrammar of(Dice dice, Engine engine) {
        return new TestGrammar(new RandomGrammar(dice, engine).write(), engine);
    }

    private String write() {
        List<String> lines = new ArrayList<>(tokens.lines);
        for (rule = 0; rule < ruleCount; rule++) {
            lines.add("r" + rule + " := " + String.join("\n    | ", alternatives()));
        }
        if (engine == Engine.LR && dice.percent(20) && String.join("", lines).contains("','")) {
            lines.add("@prefer_shift ','");
        }
        return String.join("\n", lines) + "\n";
    }

    private List<String> alternatives() {
        List<String> alternatives = new ArrayList<>();
        String shared = solid(1, true);
        for (int i = dice.upTo(2); i > 0; i--) {
            // A shared start makes peg backtrack and memoise.
            String start = dice.percent(35) ? shared : solid(1, true);
            alternatives.add(start + rest(2) + label());
        }
        // The way out, which also keeps the next rule in use.
        String next = rule + 1 < ruleCount
                ? " (" + perhapsNamed("", "r" + (rule + 1)) + ")" + dice.pick("", "", "", "?")
                : "";
        String close = engine == Engine.LR && dice.percent(60) ? " " + literal() : "";
        alternatives.add(
                dice.upTo(alternatives.size()),
                (dice.percent(25) && next.endsWith(")") ? "" : token()) + next + close + label());
        if (dice.percent(7)) {
            alternatives.add("()" + label());
        }
        if (dice.percent(40)) {
            addOperators(alternatives, dice.percent(70));
        }
        return alternatives;
    }

    private void addOperators(List<String> alternatives, boolean withLevels) {
        String self = "r" + rule;
        List<String> levels = new ArrayList<>();
        for (int level = 1; level <= 3; level++) {
            levels.add(dice.pick(" @left(", " @left(", " @right(", " @nonassoc(") + level + ")");
        }
        for (int i = dice.upTo(3); i >= 0; i--) {
            String sign =
                    "'" + (dice.percent(85) ? OPERATORS.get((rule * 3 + i) % OPERATORS.size()) : dice.pick(OPERATORS))
                            + "'";
            String left = perhapsNamed("", self) + " " + dice.pick("", "", "op:") + sign;
            String right = " " + perhapsNamed(engine == Engine.PEG && dice.percent(8) ? "~" : "", self);
            String unary = " @prec(" + (1 + dice.upTo(3)) + ")";
            String alternative = switch (withLevels ? dice.upTo(6) : -1) {
                case -1 -> left + rest(1);
                case 0 -> sign + right + unary;
                case 1 -> left + rest(1) + unary;
                case 2 -> left + " " + self + " ':'" + right + dice.pick(levels);
                default -> left + right + dice.pick(levels);
            };
            alternatives.add(dice.upTo(alternatives.size()), alternative + label());
        }
        if (withLevels) {
            alternatives.add("'(' " + self + " ')'");
        }
    }

    /** What follows the start of an alternative. It does not end in the rule itself, which would need a level. */
    private String rest(int depth) {
        StringBuilder items = new StringBuilder();
        for (int i = dice.upTo(2); i > 0; i--) {
            items.append(' ').append(dice.percent(55) ? loose(depth) : solid(depth, false));
        }
        boolean close = items.indexOf("r" + rule) >= 0 || dice.percent(engine == Engine.LR ? 95 : 30);
        return items + (close ? " " + literal() : "");
    }

    /** An expression that takes at least a token. A leading one calls only later rules, which rules out left recursion. */
    private String solid(int depth, boolean leading) {
        int form = dice.upTo(depth == 0 ? 3 : engine == Engine.PEG ? 12 : 8);
        return switch (form) {
            case 0, 1 -> token();
            case 2, 3 -> perhapsNamed("", reference(leading));
            case 4 -> "(" + solid(depth - 1, leading) + " | " + solid(depth - 1, leading) + ")";
            case 5 -> "(" + solid(depth - 1, leading) + " " + loose(depth - 1) + " " + token() + ")";
            case 6 -> "t:(" + solid(depth - 1, leading) + " " + loose(depth - 1) + ")";
            case 7 -> perhapsListed(reference(leading)) + dice.pick("+", " ++ ','", "{1,2}", "{2,}");
            case 8 -> "words=(" + dice.pick(tokens.names) + " | " + literal() + ")";
            case 9 ->
                "(" + dice.pick("!", "!", "&") + "(" + solid(depth - 1, leading) + ") " + solid(depth - 1, leading)
                        + ")";
            case 10 -> dice.pick("@indent(", "@samecol(") + solid(depth - 1, leading) + ")";
            case 11 -> perhapsNamed("~", reference(leading));
            default -> dice.pick(".", "(!" + literal() + " .)", "@indent(@samecol(" + reference(leading) + ")+)");
        };
    }

    private String loose(int depth) {
        if (engine == Engine.PEG && !tokens.skipped.isEmpty() && dice.percent(10)) {
            return dice.pick("", "!", "!") + dice.pick(tokens.skipped);
        }
        return switch (dice.upTo(5)) {
            case 0 ->
                (dice.percent(25) ? "t:" + reference(false) : perhapsListed(reference(false)))
                        + dice.pick("?", "*", "{0,2}");
            case 1 -> perhapsListed(reference(false)) + " ** " + literal();
            default -> "(" + solid(depth, false) + ")" + dice.pick("?", "?", "*");
        };
    }

    private String reference(boolean leading) {
        int first = leading || dice.percent(60) ? rule + 1 : 0;
        return first == ruleCount || dice.percent(35)
                ? dice.pick(tokens.names)
                : "r" + (first + dice.upTo(ruleCount - 1 - first));
    }

    private String token() {
        return dice.percent(engine == Engine.LR ? 20 : 35)
                ? perhapsNamed("", dice.pick(tokens.names))
                : dice.pick("", "", "", "op:") + literal();
    }

    private String literal() {
        int index =
                engine == Engine.LR && dice.percent(85) ? literalsDrawn++ % literalCount : dice.upTo(literalCount - 1);
        return "'" + LITERALS.get(index) + "'" + (dice.percent(3) ? "i" : "");
    }

    private String perhapsNamed(String prefix, String reference) {
        return (dice.percent(35) ? nameFor(reference) + dice.upTo(1) + ":" : "") + prefix + reference;
    }

    private String perhapsListed(String reference) {
        return (dice.percent(50) ? nameFor(reference) + "s=" : "") + reference;
    }

    /** Captures that share a name must share a type, so each rule has names of its own, and all text has the same. */
    private static String nameFor(String reference) {
        return reference.startsWith("r") ? "of" + reference + "n" : "word";
    }

    private String label() {
        return dice.percent(45) ? " #l" + rule + "x" + (dice.percent(25) ? labels : ++labels) : "";
    }
}
