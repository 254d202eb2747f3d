package dev.ichor.processor.types.names;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.Declarations.Method;
import dev.ichor.processor.types.model.Subject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Binds each declared method to the rule, label or token that it names. */
public final class Bindings {
    public final Declarations declarations;
    public final Stems stems;

    // Sorted, because compilers list members in different orders.
    private final Map<String, Method> methods = new TreeMap<>();
    private final Map<String, Subject> declarable = new LinkedHashMap<>();
    private final Faults faults;

    public Bindings(Grammar grammar, Declarations declarations, Faults faults) {
        this.declarations = declarations;
        this.stems = new Stems(grammar, declarations.astName());
        this.faults = faults;
        declarations.methods().forEach(method -> methods.put(method.name(), method));
        Namespace names = new Namespace("method", new Places(), faults);
        for (Rule rule : grammar.writtenRules()) {
            offer(names, JavaNames.member(stems.of(rule)), Subject.of(rule));
            for (Form form : rule.forms()) {
                form.label()
                        .ifPresent(
                                label -> offer(names, JavaNames.member(stems.ofLabel(label)), Subject.of(rule, form)));
            }
        }
        grammar.lexicon().tokens().stream().filter(Bindings::isNamed).forEach(token -> offer(names, token));
        reportUnknownMethods();
    }

    private void offer(Namespace names, String name, Subject subject) {
        names.add(name, subject);
        declarable.putIfAbsent(name, subject);
    }

    // A token that is neither declared nor used has no Java name, so it cannot clash.
    private void offer(Namespace names, TokenDef token) {
        String name = JavaNames.tokenMethod(stems.of(token));
        Method method = methods.get(name);
        if (method != null) {
            names.add(name, Subject.of(token));
            if ((method.lazy() || method.located()) && !declarable.containsKey(name)) {
                faults.add(
                        Code.TYPE_MISMATCH,
                        method.place(),
                        "@Lazy and @Located are for rules and labels; remove it from " + name
                                + "(), whose action takes the Token, which has span()");
            }
        }
        declarable.putIfAbsent(name, Subject.of(token));
    }

    private void reportUnknownMethods() {
        Spellings spellings = new Spellings();
        for (Method method : methods.values()) {
            String name = method.name();
            if (!declarable.containsKey(name)) {
                String asToken = name + "Token";
                Optional<String> meant = declarable.containsKey(asToken)
                        ? Optional.of(asToken)
                        : spellings.nearest(name, declarable.keySet());
                String fix = meant.map(near -> "did you mean " + near + "()?")
                        .orElse("remove the method, or make it static or default");
                faults.add(
                        Code.UNDEFINED_NAME,
                        method.place(),
                        "no rule, label or token has the Java name " + name + "; " + fix);
            }
        }
    }

    public static boolean isNamed(TokenDef token) {
        return token.origin() == TokenDef.Origin.NAMED || token.origin() == TokenDef.Origin.PREDEFINED;
    }

    public Optional<Method> of(Rule rule) {
        return Optional.ofNullable(methods.get(JavaNames.member(stems.of(rule))));
    }

    public Optional<Method> of(Form form) {
        return form.label().map(label -> methods.get(JavaNames.member(stems.ofLabel(label))));
    }

    public Optional<Method> of(TokenDef token) {
        return isNamed(token)
                ? Optional.ofNullable(methods.get(JavaNames.tokenMethod(stems.of(token))))
                : Optional.empty();
    }
}
