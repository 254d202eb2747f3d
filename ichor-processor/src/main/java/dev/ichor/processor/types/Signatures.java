package dev.ichor.processor.types;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.Action.Body;
import dev.ichor.processor.types.model.Action.Parameter;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.Declarations.Method;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.JavaType.Named;
import dev.ichor.processor.types.model.JavaType.Primitive;
import dev.ichor.processor.types.model.Subject;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.processor.types.model.TypedRule.Call;
import dev.ichor.processor.types.model.TypedRule.Input;
import dev.ichor.processor.types.model.TypedRule.PassThrough;
import dev.ichor.processor.types.model.TypedRule.Route;
import dev.ichor.processor.types.model.TypedRule.TypedForm;
import dev.ichor.processor.types.model.Value;
import dev.ichor.processor.types.names.Bindings;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.processor.types.names.Stems;
import dev.ichor.processor.types.names.Suffixes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the action of each token and form, and the way of each value to its action. */
final class Signatures {
    private final Grammar grammar;
    private final Bindings bindings;
    private final Forms forms;
    private final RuleTypes types;
    private final Subtyping subtyping;
    private final Faults faults;
    private final boolean allLocated;
    private final Stems stems;
    private final Suffixes suffixes;
    private final List<Action> actions = new ArrayList<>();
    private final List<AstType> ast = new ArrayList<>();

    Signatures(Grammar grammar, Bindings bindings, Forms forms, RuleTypes types, Subtyping subtyping, Faults faults) {
        this.grammar = grammar;
        this.bindings = bindings;
        this.forms = forms;
        this.types = types;
        this.subtyping = subtyping;
        this.faults = faults;
        this.allLocated = bindings.declarations.located();
        this.stems = bindings.stems;
        this.suffixes = new Suffixes(grammar, stems);
    }

    Typing typing() {
        grammar.writtenRules().forEach(this::addCases);
        List<Typing.TypedToken> tokens = grammar.writtenRules().stream()
                .flatMap(rule -> forms.of(rule).stream())
                .flatMap(Forms.View::values)
                .filter(value -> value.sort() == Value.Sort.TOKEN)
                .map(Value::target)
                .distinct()
                .sorted()
                .map(token -> new Typing.TypedToken(token, tokenAction(grammar.token(token))))
                .toList();
        tokens.forEach(token -> actions.add(token.action()));
        Set<Integer> built =
                grammar.hooks().stream().map(Hook::builds).flatMap(List::stream).collect(Collectors.toSet());
        HookTypes hooks = new HookTypes(grammar, bindings, forms, types, subtyping, faults);
        List<TypedRule> rules = new ArrayList<>();
        for (Rule rule : grammar.writtenRules()) {
            addInterface(rule);
            List<TypedForm> typed =
                    forms.of(rule).stream().map(form -> type(rule, form)).toList();
            rules.add(new TypedRule(
                    rule, types.of(rule), typed, built.contains(rule.id()), hooks.adoptions(rule, typed)));
        }
        return new Typing(
                grammar,
                bindings.declarations,
                List.copyOf(rules),
                tokens,
                List.copyOf(actions),
                List.copyOf(ast),
                forms.punctuation());
    }

    /** A declared type may name any record, so all must be in the hierarchy before types are compared. */
    private void addCases(Rule rule) {
        for (Forms.View form : forms.of(rule)) {
            if (types.recordOf(rule, form).isEmpty() && types.sort(rule) == RuleTypes.Sort.SEALED) {
                CaptureNames names = new CaptureNames(grammar, form.captures(), allLocated);
                form.captures().stream()
                        .filter(capture -> !toConvert(rule, capture).isEmpty())
                        .forEach(capture -> wrapper(rule, suffixes.of(rule, names.suffix(capture))));
            }
        }
    }

    private Named wrapper(Rule rule, String suffix) {
        return types.caseOf(rule, JavaNames.caseType(stems.of(rule), suffix));
    }

    private void addInterface(Rule rule) {
        List<Rule> sharers = types.sharers(rule);
        if (!sharers.isEmpty()) {
            Named type = (Named) types.of(rule);
            Subject subject = new Subject(
                    Subject.of(rule).phrase(),
                    sharers.stream()
                            .flatMap(each -> each.alternatives().stream())
                            .toList(),
                    rule.place());
            ast.add(new AstType(type, subtyping.interfacesOf(type), Optional.empty(), subject));
        }
    }

    private Action tokenAction(TokenDef token) {
        JavaType type = bindings.of(token).map(Method::type).orElse(Named.STRING);
        Body body = Body.ABSTRACT;
        if (type.equals(Named.STRING)) {
            body = Body.TOKEN_TEXT;
        } else if (type.equals(Named.TOKEN)) {
            body = Body.IDENTITY;
        } else if (type == Primitive.VOID) {
            body = Body.NOTHING;
        }
        Parameter parameter = new Parameter("token", token.name(), Named.TOKEN, Multiplicity.REQUIRED, false);
        return new Action(
                JavaNames.tokenMethod(stems.of(token)),
                type,
                false,
                List.of(parameter),
                body,
                Optional.empty(),
                Subject.of(token));
    }

    private TypedForm type(Rule rule, Forms.View form) {
        if (!form.passThrough()) {
            return call(rule, form);
        }
        if (rule.forms().size() == 1 && form.captures().size() == 1) {
            Forms.Capture capture = form.captures().get(0);
            Action own = ownAction(rule, form, capture);
            return new PassThrough(form.alternatives(), routes(types.withoutParts(capture.values()), Optional.of(own)));
        }
        CaptureNames names =
                new CaptureNames(grammar, form.captures(), allLocated && types.sort(rule) == RuleTypes.Sort.SEALED);
        AlternativesBySlot index = new AlternativesBySlot(form.alternatives());
        List<Route> routes = new ArrayList<>();
        for (Forms.Capture capture : form.captures()) {
            routes.addAll(routes(
                    capture.values().stream().filter(value -> fits(value, rule)).toList(), Optional.empty()));
            List<Value> converted = toConvert(rule, capture);
            if (!converted.isEmpty()) {
                Subject subject =
                        index.subject("the capture \"" + capture.name() + "\" of \"" + rule.name() + "\"", converted);
                routes.addAll(routes(converted, Optional.of(conversion(rule, capture, converted, names, subject))));
            }
        }
        return new PassThrough(form.alternatives(), List.copyOf(routes));
    }

    private boolean fits(Value value, Rule rule) {
        return subtyping.isSubtype(types.of(value), types.of(rule));
    }

    private List<Value> toConvert(Rule rule, Forms.Capture capture) {
        return capture.values().stream().filter(value -> !fits(value, rule)).toList();
    }

    private List<Route> routes(List<Value> values, Optional<Action> action) {
        return values.stream()
                .map(value -> new Route(value, types.of(value), action))
                .toList();
    }

    private Action ownAction(Rule rule, Forms.View form, Forms.Capture capture) {
        Optional<Named> record = types.recordOf(rule, form);
        boolean located = allLocated && record.isPresent();
        Subject subject = Subject.of(rule);
        JavaType item = types.widest(types.withoutParts(capture.values()), capture.name(), subject);
        List<Parameter> parameters =
                parameter(new CaptureNames(grammar, form.captures(), located), capture, item, false).stream()
                        .toList();
        Body body = Body.ABSTRACT;
        if (record.isPresent()) {
            body = Body.BUILD;
        } else if (subtyping.isSubtype(item, types.of(rule))) {
            body = item == Primitive.VOID ? Body.NOTHING : Body.IDENTITY;
        }
        return add(new Action(
                JavaNames.member(stems.of(rule)), types.of(rule), located, parameters, body, record, subject));
    }

    private Action conversion(
            Rule rule, Forms.Capture capture, List<Value> values, CaptureNames names, Subject subject) {
        String suffix = suffixes.of(rule, names.suffix(capture));
        Optional<Named> record =
                types.sort(rule) == RuleTypes.Sort.SEALED ? Optional.of(wrapper(rule, suffix)) : Optional.empty();
        List<Parameter> parameters =
                parameter(names, capture, types.widest(values, capture.name(), subject), false).stream()
                        .toList();
        boolean idle = types.of(rule) == Primitive.VOID && parameters.isEmpty();
        return add(new Action(
                JavaNames.conversionMethod(stems.of(rule), suffix),
                types.of(rule),
                allLocated && record.isPresent(),
                parameters,
                body(record, idle),
                record,
                subject));
    }

    private Call call(Rule rule, Forms.View form) {
        List<Method> declared = Stream.concat(bindings.of(rule).stream(), bindings.of(form.form()).stream())
                .toList();
        boolean located = allLocated || declared.stream().anyMatch(Method::located);
        boolean lazy = declared.stream().anyMatch(Method::lazy);
        Subject subject = Subject.of(rule, form.form());
        CaptureNames names = new CaptureNames(grammar, form.captures(), located);
        List<Input> inputs = new ArrayList<>();
        for (Forms.Capture capture : form.captures()) {
            JavaType item = types.widest(types.withoutParts(capture.values()), capture.name(), subject);
            inputs.add(new Input(capture.values(), parameter(names, capture, item, lazy)));
        }
        List<Parameter> parameters =
                inputs.stream().flatMap(input -> input.parameter().stream()).toList();
        JavaType result =
                bindings.of(form.form()).map(label -> labelType(rule, label)).orElse(types.of(rule));
        Optional<Named> record = types.recordOf(rule, form);
        Optional<String> label = form.form().label();
        boolean idle = result == Primitive.VOID && label.isEmpty() && !lazy && parameters.isEmpty();
        Action action = new Action(
                JavaNames.member(label.map(stems::ofLabel).orElse(stems.of(rule))),
                result,
                located,
                parameters,
                body(record, idle),
                record,
                subject);
        return new Call(form.alternatives(), add(action), List.copyOf(inputs), lazy);
    }

    private JavaType labelType(Rule rule, Method label) {
        String ruleMethod = JavaNames.member(stems.of(rule)) + "()";
        if (types.sort(rule) != RuleTypes.Sort.DECLARED) {
            faults.add(
                    Code.TYPE_MISMATCH,
                    label.place(),
                    "the label " + label.name() + "() is declared, but its rule is not; also declare " + label.type()
                            + " " + ruleMethod + ", or a supertype");
        } else if (!subtyping.isSubtype(label.type(), types.of(rule))) {
            faults.add(
                    Code.TYPE_MISMATCH,
                    label.place(),
                    "the label " + label.name() + "() has the type " + label.type()
                            + ", which is no subtype of its rule's; write " + types.of(rule) + " " + label.name()
                            + "(), or widen the type of " + ruleMethod);
        }
        return label.type();
    }

    private static Body body(Optional<Named> record, boolean idle) {
        return record.isPresent() ? Body.BUILD : idle ? Body.NOTHING : Body.ABSTRACT;
    }

    private static Optional<Parameter> parameter(
            CaptureNames names, Forms.Capture capture, JavaType item, boolean lazy) {
        return item == Primitive.VOID && !lazy
                ? Optional.empty()
                : Optional.of(
                        new Parameter(names.parameter(capture), capture.name(), item, capture.multiplicity(), lazy));
    }

    private Action add(Action action) {
        actions.add(action);
        action.builds()
                .ifPresent(type -> ast.add(
                        new AstType(type, subtyping.interfacesOf(type), Optional.of(action), action.subject())));
        return action;
    }
}
