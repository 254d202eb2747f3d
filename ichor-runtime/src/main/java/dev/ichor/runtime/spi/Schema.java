package dev.ichor.runtime.spi;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The names and shapes of a grammar, which give meaning to the numbers in a tree. Only views, errors and hooks need it.
 *
 * <p>Its table is six lists, each led by its length. A name is an index into the names, or -1 for none.
 *
 * <pre>
 * kind         name, shown name, 1 if it is trivia, list of the kinds that stand in for it
 * rule         name
 * slot         name, sort (token, rule, hook, text), target
 * form         rule, label, list of (name, multiplicity (required, optional, list), list of slots)
 * alternative  form, the slot of its implicit text or -1
 * hook         name, its token or ~rule, 1 if it may match nothing, lists of its dependencies, of the kinds that it
 *              may give and of the rules that it builds, and for each of those a list of the alternatives to try:
 *              twice the alternative, plus 1 if a node must have exactly one capture
 * </pre>
 *
 * <p>Format 2 adds a list of descriptions, the larger first: each is a name and a list of kinds. Then comes 1 if a byte
 * order mark is a token, and 0 if it is passed over.
 */
public final class Schema {
    /** The kind of the token after the last one. */
    public static final int END = 0;

    /** The kind of text that no token matches. */
    public static final int INVALID = 1;

    public static final int TOKEN_SLOT = 0;
    public static final int RULE_SLOT = 1;
    public static final int HOOK_SLOT = 2;
    public static final int TEXT_SLOT = 3;

    // How often a form captures a name.
    public static final int REQUIRED = 0;
    public static final int OPTIONAL = 1;
    public static final int LIST = 2;

    // Parallel arrays rather than records, which would cost the jar a class each.
    final String[] kindNames;
    final String[] shownKinds;
    final boolean[] trivia;
    final int[][] standIns;
    final String[] ruleNames;
    final String[] slotNames;
    final int[] slotSorts;
    final int[] slotTargets;
    final Form[] alternativeForms;
    final int[] textSlots;
    final String[] hookNames;
    final int[] hookOwners;
    final boolean[] nullableHooks;
    final int[][] hookDependencies;
    final int[][] hookTargets;
    final int[][] hookBuilds;
    final int[][][] hookAlternatives;
    final boolean readsByteOrderMark;
    private final String[] descriptions;
    private final int[][] describedKinds;

    /** A form and its shape; the arrays are parallel, in grammar order. */
    static final class Form {
        final int rule;
        final @Nullable String label;
        final String[] names;
        final int[] multiplicities;
        final int[][] slots;

        Form(int rule, @Nullable String label, int size) {
            this.rule = rule;
            this.label = label;
            names = new String[size];
            multiplicities = new int[size];
            slots = new int[size][];
        }
    }

    /** Reads a table, and the names that it refers to. */
    public Schema(int[] table, String[] names) {
        TableReader in = new TableReader(table);
        kindNames = new String[in.read()];
        shownKinds = new String[kindNames.length];
        trivia = new boolean[kindNames.length];
        standIns = new int[kindNames.length][];
        for (int kind = 0; kind < kindNames.length; kind++) {
            kindNames[kind] = names[in.read()];
            shownKinds[kind] = names[in.read()];
            trivia[kind] = in.read() == 1;
            standIns[kind] = in.readList();
        }
        ruleNames = new String[in.read()];
        for (int rule = 0; rule < ruleNames.length; rule++) {
            ruleNames[rule] = names[in.read()];
        }
        slotNames = new String[in.read()];
        slotSorts = new int[slotNames.length];
        slotTargets = new int[slotNames.length];
        for (int slot = 0; slot < slotNames.length; slot++) {
            slotNames[slot] = names[in.read()];
            slotSorts[slot] = in.read();
            slotTargets[slot] = in.read();
        }
        Form[] forms = new Form[in.read()];
        for (int form = 0; form < forms.length; form++) {
            forms[form] = readForm(in, names);
        }
        alternativeForms = new Form[in.read()];
        textSlots = new int[alternativeForms.length];
        for (int alternative = 0; alternative < textSlots.length; alternative++) {
            alternativeForms[alternative] = forms[in.read()];
            textSlots[alternative] = in.read();
        }
        int hooks = in.read();
        hookNames = new String[hooks];
        hookOwners = new int[hooks];
        nullableHooks = new boolean[hooks];
        hookDependencies = new int[hooks][];
        hookTargets = new int[hooks][];
        hookBuilds = new int[hooks][];
        hookAlternatives = new int[hooks][][];
        for (int hook = 0; hook < hooks; hook++) {
            hookNames[hook] = names[in.read()];
            hookOwners[hook] = in.read();
            nullableHooks[hook] = in.read() == 1;
            hookDependencies[hook] = in.readList();
            hookTargets[hook] = in.readList();
            hookBuilds[hook] = in.readList();
            hookAlternatives[hook] = new int[hookBuilds[hook].length][];
            for (int builder = 0; builder < hookBuilds[hook].length; builder++) {
                hookAlternatives[hook][builder] = in.readList();
            }
        }
        descriptions = new String[in.hasMore() ? in.read() : 0];
        describedKinds = new int[descriptions.length][];
        for (int i = 0; i < descriptions.length; i++) {
            descriptions[i] = names[in.read()];
            describedKinds[i] = in.readList();
        }
        readsByteOrderMark = in.hasMore() && in.read() == 1;
    }

    private static Form readForm(TableReader in, String[] names) {
        int rule = in.read();
        int label = in.read();
        Form form = new Form(rule, label < 0 ? null : names[label], in.read());
        for (int i = 0; i < form.names.length; i++) {
            form.names[i] = names[in.read()];
            form.multiplicities[i] = in.read();
            form.slots[i] = in.readList();
        }
        return form;
    }

    /** An expected set as users see it: sorted, and without the kinds that stand in for one that is expected too. */
    List<String> show(BitSet expected) {
        BitSet shown = (BitSet) expected.clone();
        for (int kind = expected.nextSetBit(0); kind >= 0; kind = expected.nextSetBit(kind + 1)) {
            for (int standIn : standIns[kind]) {
                shown.clear(standIn);
            }
        }
        if (shown.isEmpty()) {
            // Tokens may stand in for each other.
            shown = expected;
        }
        TreeSet<String> sorted = new TreeSet<>();
        for (int kind = shown.nextSetBit(0); kind >= 0; kind = shown.nextSetBit(kind + 1)) {
            sorted.add(shownKinds[kind]);
        }
        return List.copyOf(sorted);
    }

    /** An expected set as a message words it: the descriptions that it holds whole, and then the other tokens. */
    List<String> describe(BitSet expected) {
        BitSet held = (BitSet) expected.clone();
        for (int kind = expected.nextSetBit(0); kind >= 0; kind = expected.nextSetBit(kind + 1)) {
            addStandIns(kind, held);
        }
        BitSet left = (BitSet) expected.clone();
        List<String> words = new ArrayList<>();
        for (int i = 0; i < descriptions.length; i++) {
            BitSet kinds = new BitSet();
            boolean whole = true;
            for (int kind : describedKinds[i]) {
                whole &= held.get(kind);
                kinds.set(kind);
                addStandIns(kind, kinds);
            }
            if (whole && kinds.intersects(left)) {
                left.andNot(kinds);
                if (!words.contains(descriptions[i])) {
                    words.add(descriptions[i]);
                }
            }
        }
        words.addAll(show(left));
        return words;
    }

    private void addStandIns(int kind, BitSet kinds) {
        for (int standIn : standIns[kind]) {
            kinds.set(standIn);
        }
    }

    /** A rule's name, with the label if the form has one: {@code expr#add}. */
    String title(Form form) {
        return form.label == null ? ruleNames[form.rule] : ruleNames[form.rule] + "#" + form.label;
    }

    boolean hasHooks() {
        return hookOwners.length > 0;
    }

    /** Whether a hook of a token reads the text. A refiner, which has targets, reads only tokens. */
    boolean hasTokenHooks() {
        for (int hook = 0; hook < hookOwners.length; hook++) {
            if (hookOwners[hook] >= 0 && hookTargets[hook].length == 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether a rule hook may return a node of a rule. */
    boolean mayReturn(int hook, int rule) {
        return has(hookDependencies[hook], rule) || has(hookBuilds[hook], rule);
    }

    /**
     * Whether a node that a hook builds may hold a node of one rule in the place of another, whose hook could build it.
     */
    boolean standsFor(int rule, int place, int built) {
        for (int hook = 0; hook < hookOwners.length; hook++) {
            if (hookOwners[hook] == ~place && has(hookBuilds[hook], built) && mayReturn(hook, rule)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value of a kind of token is a node that its hook builds. */
    boolean hasNodeValue(int kind) {
        for (int hook = 0; hook < hookOwners.length; hook++) {
            if (hookOwners[hook] == kind && hookBuilds[hook].length > 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether a rule hook has no node to return. */
    boolean returnsText(int hook) {
        return hookDependencies[hook].length + hookBuilds[hook].length == 0;
    }

    static boolean has(int[] list, int wanted) {
        for (int item : list) {
            if (item == wanted) {
                return true;
            }
        }
        return false;
    }
}
