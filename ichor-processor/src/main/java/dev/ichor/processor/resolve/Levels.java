package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Level;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.notation.syntax.Syntax;
import java.util.HashMap;
import java.util.Map;

/** Gives each level of one rule its one associativity. */
final class Levels {
    private final Map<Integer, Associativity> associativities = new HashMap<>();

    Levels(Syntax.Definition rule, Faults faults) {
        for (Syntax.Branch branch : rule.branches()) {
            branch.level()
                    .ifPresent(level -> level.associativity().ifPresent(own -> {
                        Associativity first = associativities.putIfAbsent(level.number(), own);
                        if (first != null && first != own) {
                            faults.add(
                                    Code.BAD_LEVEL,
                                    level.place(),
                                    "level " + level.number() + " is already " + spelling(first)
                                            + ", and a level has one associativity; use that, or another number");
                        }
                    }));
        }
    }

    Level of(Syntax.Precedence level) {
        return new Level(
                level.number(), associativities.getOrDefault(level.number(), Associativity.LEFT), level.place());
    }

    private static String spelling(Associativity associativity) {
        return switch (associativity) {
            case LEFT -> "@left";
            case RIGHT -> "@right";
            case NONE -> "@nonassoc";
        };
    }
}
