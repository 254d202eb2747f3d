package dev.ichor.processor.java;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.antlr.PredicateMethods;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A type with {@code @Grammar}, as one round of processing sees it. */
public final class AnnotatedInterface {
    /** What javac gives in place of a constant or class that it cannot resolve. */
    private static final String UNRESOLVED = "<error>";

    private static final Pattern FILE_NAME = Pattern.compile("[\\p{L}\\d_./-]+\\.[a-z]+");

    final ProcessingEnvironment env;
    final TypeElement type;
    final AnnotationMirror annotation;
    final Optional<JavaSource> source;
    private final CompilerFiles files;

    public AnnotatedInterface(ProcessingEnvironment env, TypeElement type) {
        this.env = env;
        this.type = type;
        this.annotation = type.getAnnotationMirrors().stream()
                .filter(mirror -> ((TypeElement) mirror.getAnnotationType().asElement())
                        .getQualifiedName()
                        .contentEquals(Grammar.class.getName()))
                .findFirst()
                .orElseThrow();
        this.source = sourceOf(type);
        this.files = new CompilerFiles(
                env.getFiler(),
                env.getElementUtils(),
                packageName(),
                source.isPresent() ? source.get().folder() : Optional.empty());
    }

    /** Loads {@link JavaSource} only where it can be linked. */
    Optional<JavaSource> sourceOf(Element element) {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent()
                ? JavaSource.of(env, element)
                : Optional.empty();
    }

    /** The names that an element's file imports, if the compiler shows them. */
    List<String> importsOf(Element element) {
        Optional<JavaSource> file = sourceOf(element);
        return file.isPresent() ? file.get().imports() : List.of();
    }

    /** The same type in the current round: javac makes its members anew for each. */
    public AnnotatedInterface refreshed() {
        return new AnnotatedInterface(
                env, lookUp(type.getQualifiedName().toString()).orElse(type));
    }

    /** Reads the grammar's texts, files first; empty after an error. */
    public Optional<List<Source>> parts(Faults faults) {
        if (!isResolved("value") || !isResolved("file") || !isResolved("root")) {
            throw new NotYetGenerated(place("@Grammar"), "a constant in @Grammar");
        }
        if (type.getKind() != ElementKind.INTERFACE || !type.getTypeParameters().isEmpty()) {
            faults.add(Code.MISPLACED, place("@Grammar"), "@Grammar belongs on an interface without type parameters");
        } else if (values("file").isEmpty() && values("value").isEmpty()) {
            faults.add(Code.SYNTAX, place("@Grammar"), "there is no grammar; give its text as value, or name a file");
        } else if (values("file").isEmpty()
                && FILE_NAME.matcher(inline().text()).matches()) {
            faults.add(
                    Code.SYNTAX,
                    new Place(inline(), 0),
                    "this is the name of a file, not a grammar; write @Grammar(file = \"" + inline().text() + "\")");
        }
        List<Source> parts = new ArrayList<>();
        for (String name : strings("file")) {
            files.find(name)
                    .orReport(name, place("@Grammar(file = \"" + name + "\")"), faults)
                    .ifPresent(parts::add);
        }
        if (!values("value").isEmpty()) {
            parts.add(inline());
        }
        return faults.hasErrors() ? Optional.empty() : Optional.of(parts);
    }

    /** Finds the files that the grammar's texts name. */
    public GrammarFiles files() {
        return files;
    }

    public Engine engine() {
        return constant("engine").map(Engine::valueOf).orElse(Engine.AUTO);
    }

    public Notation notation() {
        return constant("notation").map(Notation::valueOf).orElse(Notation.AUTO);
    }

    public List<String> roots() {
        return strings("root");
    }

    /** What the predicates of an ANTLR grammar may call. */
    public PredicateMethods predicateMethods() {
        return new PredicateMethods(
                type.getQualifiedName().toString(),
                ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                        .filter(method -> !method.getModifiers().contains(Modifier.ABSTRACT))
                        .map(method -> method.getSimpleName().toString())
                        .collect(Collectors.toSet()),
                values("context").stream()
                        .map(value -> value.getValue().toString().replaceFirst(".*\\.", ""))
                        .filter(name -> !name.equals("void"))
                        .findFirst());
    }

    String name() {
        return type.getSimpleName().toString();
    }

    String packageName() {
        return packageOf(type);
    }

    String packageOf(Element element) {
        return env.getElementUtils().getPackageOf(element).getQualifiedName().toString();
    }

    /** Qualifies a name in the interface's package. */
    String qualify(String name) {
        return packageName().isEmpty() ? name : packageName() + "." + name;
    }

    /** Finds a class as the interface's module sees it. */
    Optional<TypeElement> lookUp(String canonicalName) {
        return Optional.ofNullable(env.getElementUtils().getModuleOf(type))
                .map(module -> env.getElementUtils().getTypeElement(module, canonicalName))
                .or(() -> Optional.ofNullable(env.getElementUtils().getTypeElement(canonicalName)))
                .filter(found -> found.asType().getKind() == TypeKind.DECLARED);
    }

    /** Whether generated code, which lies in the interface's package, may name a class or member. */
    boolean canReach(Element element) {
        return enclosing(element).stream()
                .allMatch(part -> part.getModifiers().contains(Modifier.PUBLIC)
                        || (!part.getModifiers().contains(Modifier.PRIVATE)
                                && packageOf(part).equals(packageName())));
    }

    /** An element and the classes around it, from the inside out. */
    static List<Element> enclosing(Element element) {
        List<Element> chain = new ArrayList<>();
        Element part = element;
        while (part != null && part.getKind() != ElementKind.PACKAGE) {
            chain.add(part);
            part = part.getEnclosingElement();
        }
        return chain;
    }

    /** The abstract methods, inherited ones too. They are sorted by name, as ecj and javac order them differently. */
    List<ExecutableElement> abstractMethods() {
        List<ExecutableElement> all =
                ElementFilter.methodsIn(env.getElementUtils().getAllMembers(type));
        return all.stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .filter(method -> type.equals(method.getEnclosingElement())
                        || all.stream().noneMatch(other -> env.getElementUtils().overrides(other, method, type)))
                .sorted(Comparator.comparing(this::sourceName))
                .toList();
    }

    /** The name of the source that stands for a method in faults. */
    String sourceName(ExecutableElement method) {
        return name() + "." + method.getSimpleName() + (method.getParameters().isEmpty() ? "()" : "(...)");
    }

    /** The place of a fault in the annotation itself, with the text to show for it. */
    Place place(String excerpt) {
        return new Place(Source.of(name(), excerpt), 0);
    }

    /** The grammar that stands in the annotation. */
    Source inline() {
        return Source.of(name(), String.join("\n", strings("value")));
    }

    Optional<TypeMirror> context() {
        Optional<Object> value = values("context").stream().findFirst().map(AnnotationValue::getValue);
        if (value.isPresent() && !(value.get() instanceof TypeMirror mirror && mirror.getKind() != TypeKind.ERROR)) {
            throw new NotYetGenerated(place("@Grammar(context = ...)"), "the class of the context");
        }
        return value.map(TypeMirror.class::cast).filter(mirror -> mirror.getKind() != TypeKind.VOID);
    }

    /** What is written for an element of the annotation, be it one value or an array. */
    List<AnnotationValue> values(String element) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(element))
                .flatMap(entry -> (entry.getValue().getValue() instanceof List<?> items
                                ? items
                                : List.of(entry.getValue()))
                        .stream().map(AnnotationValue.class::cast))
                .toList();
    }

    private List<String> strings(String element) {
        return values(element).stream()
                .map(value -> String.valueOf(value.getValue()))
                .toList();
    }

    private boolean isResolved(String element) {
        return values(element).stream()
                .allMatch(value -> value.getValue() instanceof String text && !text.equals(UNRESOLVED));
    }

    private Optional<String> constant(String element) {
        return values(element).stream()
                .map(AnnotationValue::getValue)
                .filter(VariableElement.class::isInstance)
                .map(value -> ((VariableElement) value).getSimpleName().toString())
                .findFirst();
    }
}
