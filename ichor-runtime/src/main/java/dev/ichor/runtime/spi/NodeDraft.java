package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node that a hook is building. It becomes a match of the first alternative of its rule whose shape it fits. */
final class NodeDraft implements NodeBuilder.Draft {
    private final HookCall call;
    private final Schema schema;
    private final NodeStore nodes;
    private final int builder;
    private final int from;
    private final int to;

    // The captures, in the order in which an engine would have made them.
    private final List<String> names = new ArrayList<>();
    private final List<Match> matches = new ArrayList<>();

    NodeDraft(HookCall call, int builder, int from, int to) {
        this.call = call;
        this.schema = call.schema;
        this.nodes = call.nodes();
        this.builder = builder;
        this.from = from;
        this.to = to;
    }

    @Override
    public NodeBuilder.Draft capture(String name, @Nullable Match given) {
        if (given == null) {
            throw misfit("\"" + name + "\" is null");
        }
        Match match = own(name, given);
        if (start(match) < from || end(match) > to) {
            throw misfit(
                    "\"" + name + "\" lies at " + start(match) + ".." + end(match) + ", outside " + from + ".." + to);
        }
        int index = matches.size();
        while (index > 0 && order(matches.get(index - 1)) > order(match)) {
            index--;
        }
        call.tokens.budget.spend((matches.size() - index) / 4, call.tokens.budget.hookOffset);
        names.add(index, name);
        matches.add(index, match);
        return this;
    }

    /** Checks that a match is of this store. The value of a token stands for that token. */
    private Match own(String name, Match match) {
        TokenStore tokens = nodes.tokens;
        if (match instanceof NodeView node) {
            if (node.nodes() == nodes) {
                return match;
            }
            int token = tokens.withValue(node);
            if (token >= 0) {
                return tokens.token(token, tokens.kind(token));
            }
        } else if (match instanceof TokenView token
                ? token.isIn(tokens)
                : match instanceof TextView text && text.tokens() == tokens) {
            return match;
        }
        throw misfit("\"" + name + "\" is not from what the hook was given");
    }

    private int start(Match match) {
        return nodes.isScanned() ? match.span().start() : match.from();
    }

    private int end(Match match) {
        return nodes.isScanned() ? match.span().end() : match.to();
    }

    /** Text comes after the captures inside it, and what is empty after what ends at its place. */
    private long order(Match match) {
        return 3L * end(match) + (start(match) == end(match) ? 2 : match instanceof TextView ? 1 : 0);
    }

    @Override
    public Node build() {
        call.check(from, to);
        int[] slots = new int[matches.size()];
        Set<String> problems = new LinkedHashSet<>();
        for (int entry : schema.hookAlternatives[call.hook][builder]) {
            String problem = problem(entry / 2, entry % 2 == 1, slots);
            if (problem == null) {
                return finish(entry / 2, slots);
            }
            problems.add(problem);
        }
        throw misfit(String.join("; ", problems));
    }

    /** Finds the slot of each capture, or says why the alternative does not fit. */
    private @Nullable String problem(int alternative, boolean capturesOne, int[] slots) {
        Schema.Form form = schema.alternativeForms[alternative];
        String title = schema.title(form);
        int textSlot = schema.textSlots[alternative];
        int[] counts = new int[form.names.length];
        for (int i = 0; i < slots.length; i++) {
            String name = names.get(i);
            int index = Arrays.asList(form.names).indexOf(name);
            if (index < 0) {
                return title + " has no capture \"" + name + "\", only " + Arrays.toString(form.names);
            } else if (++counts[index] > 1 && form.multiplicities[index] != Schema.LIST) {
                return title + " takes \"" + name + "\" only once";
            }
            slots[i] = slot(form.slots[index], matches.get(i));
            if (slots[i] == NodeStore.NO_SLOT) {
                return title + " does not take " + HookCall.describe(matches.get(i)) + " as \"" + name + "\"";
            }
        }
        if (textSlot != NodeStore.NO_SLOT && (slots.length == 0 || (slots.length == 1 && slots[0] == textSlot))) {
            return null;
        }
        for (int index = 0; index < counts.length; index++) {
            if (counts[index] == 0 && form.multiplicities[index] == Schema.REQUIRED) {
                return title + " needs \"" + form.names[index] + "\"";
            }
        }
        if (capturesOne && slots.length != 1) {
            return title + " takes exactly one capture";
        }
        return textSlot == NodeStore.NO_SLOT ? null : title + " takes its text alone";
    }

    private int slot(int[] slots, Match match) {
        int asToken = NodeStore.NO_SLOT;
        for (int slot : slots) {
            if (fits(schema.slotSorts[slot], schema.slotTargets[slot], match)) {
                return slot;
            } else if (schema.slotSorts[slot] == Schema.TOKEN_SLOT && !schema.hasNodeValue(schema.slotTargets[slot])) {
                asToken = slot;
            }
        }
        // A token hook has no other way to make a token than from text.
        return nodes.isScanned() && match instanceof TextView ? asToken : NodeStore.NO_SLOT;
    }

    private boolean fits(int sort, int target, Match match) {
        if (match instanceof NodeView node) {
            int rule = node.form().rule;
            return sort == Schema.RULE_SLOT
                    ? rule == target || schema.standsFor(rule, target, built())
                    : sort == Schema.HOOK_SLOT && schema.mayReturn(target, rule);
        } else if (sort == Schema.TOKEN_SLOT && match instanceof TokenView token) {
            int kind = nodes.tokens.kind(token.index);
            return kind == target || Schema.has(schema.standIns[target], kind);
        }
        return sort == Schema.TEXT_SLOT || (sort == Schema.HOOK_SLOT && schema.returnsText(target));
    }

    private Node finish(int alternative, int[] slots) {
        int mark = nodes.mark();
        for (int i = 0; i < slots.length; i++) {
            // Text that an alternative captures by itself is not stored under its slot.
            int slot = schema.textSlots[alternative] == NodeStore.NO_SLOT ? slots[i] : NodeStore.NO_SLOT;
            Match match = matches.get(i);
            if (match instanceof NodeView node) {
                nodes.captureNode(slot, node.address());
            } else if (match instanceof TextView && schema.slotSorts[slots[i]] == Schema.TOKEN_SLOT) {
                int kind = schema.slotTargets[slots[i]];
                nodes.captureToken(slot, nodes.tokens.addInner(kind, start(match), end(match), nodes.tokens.owner));
            } else if (match instanceof TextView text) {
                nodes.captureText(slot, text.first(), text.end());
            } else if (schema.slotSorts[slots[i]] == Schema.TOKEN_SLOT) {
                nodes.captureToken(slot, ((TokenView) match).index);
            } else {
                nodes.captureText(slot, ((TokenView) match).index, ((TokenView) match).index + 1);
            }
        }
        return new NodeView(nodes, nodes.finishBuilt(alternative, mark, from, to));
    }

    private int built() {
        return schema.hookBuilds[call.hook][builder];
    }

    private IllegalStateException misfit(String problem) {
        return call.misuse("built a node that does not fit " + schema.ruleNames[built()] + ": " + problem);
    }
}
