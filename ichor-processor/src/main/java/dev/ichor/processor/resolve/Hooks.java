package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.PredicateCall;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Numbers the uses of {@code @native} and {@code @refine}, and fills in the defaults of their hints. */
final class Hooks {
    private final Names names;
    private final Faults faults;
    private final List<Hook> hooks = new ArrayList<>();

    Hooks(Names names, Faults faults) {
        this.names = names;
        this.faults = faults;
    }

    List<Hook> list() {
        return List.copyOf(hooks);
    }

    int matcher(Term.Native term, Hook.Sort sort, int owner) {
        Term.JavaCall call = checked(term.call());
        List<Integer> dependencies = names.rules(distinct(call.names()));
        Set<Integer> known = new HashSet<>(dependencies);
        List<Integer> leading = new ArrayList<>();
        for (Name name : distinct(term.leading().orElse(call.names()))) {
            names.rule(name).ifPresent(rule -> {
                if (known.contains(rule)) {
                    leading.add(rule);
                } else {
                    faults.add(
                            Code.BAD_HOOK,
                            name.place(),
                            "the hook cannot call " + Quoting.quote(name.text()) + "; add it to the rules of @native");
                }
            });
        }
        List<Integer> builds = names.rules(distinct(term.builds()));
        hooks.add(new Hook(
                hooks.size(),
                sort,
                call.className(),
                call.method(),
                owner,
                dependencies,
                term.nullable(),
                List.copyOf(leading),
                builds,
                List.of(),
                PredicateCall.NONE,
                term.place()));
        return hooks.size() - 1;
    }

    int refiner(Term.JavaCall call, int owner, List<Integer> targets) {
        checked(call);
        if (call.names().isEmpty()) {
            faults.add(
                    Code.BAD_HOOK, call.place(), "this refiner can return no token; list them after the method's name");
        }
        hooks.add(new Hook(
                hooks.size(),
                Hook.Sort.REFINER,
                call.className(),
                call.method(),
                owner,
                List.of(),
                false,
                List.of(),
                List.of(),
                targets,
                PredicateCall.NONE,
                call.place()));
        return hooks.size() - 1;
    }

    int predicate(Term.Predicate term, Hook.Sort sort, int owner) {
        hooks.add(new Hook(
                hooks.size(),
                sort,
                term.className(),
                term.method(),
                owner,
                List.of(),
                true,
                List.of(),
                List.of(),
                List.of(),
                term.call(),
                term.place()));
        return hooks.size() - 1;
    }

    /** These names go into generated code, so nothing but names may pass. */
    private Term.JavaCall checked(Term.JavaCall call) {
        if (!Arrays.stream(call.className().split("\\.", -1)).allMatch(Hooks::isIdentifier)
                || !isIdentifier(call.method())) {
            faults.add(
                    Code.BAD_HOOK,
                    call.place(),
                    "a hook names a Java class and a method, as in (\"com.example.Hooks\", \"scan\")");
        }
        return call;
    }

    private static boolean isIdentifier(String name) {
        return !name.isEmpty()
                && Character.isJavaIdentifierStart(name.codePointAt(0))
                && name.codePoints()
                        .allMatch(c -> Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
    }

    private List<Name> distinct(List<Name> list) {
        Set<String> seen = new HashSet<>();
        for (Name name : list) {
            if (!seen.add(name.text())) {
                faults.add(
                        Code.DUPLICATE_NAME,
                        name.place(),
                        Quoting.quote(name.text()) + " is already in this list; remove it");
            }
        }
        return list;
    }
}
