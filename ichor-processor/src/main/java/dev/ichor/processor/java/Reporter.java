package dev.ichor.processor.java;

import static java.util.stream.Collectors.toCollection;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.tools.Diagnostic;

/**
 * Hands the faults of one interface to the compiler, each as near to its cause as the compiler allows. A message has its
 * own excerpt all the same, as build tools drop the compiler's.
 */
public final class Reporter {
    /** One string of the annotation's {@code value}, and where it starts in the inline grammar. */
    private record Part(int start, Optional<Spelling> spelling) {}

    private final AnnotatedInterface owner;
    private final Source inline;
    private final List<Part> parts = new ArrayList<>();
    private final Map<String, ExecutableElement> methods = new HashMap<>();

    private Reporter(AnnotatedInterface owner) {
        this.owner = owner;
        this.inline = owner.inline();
        int start = 0;
        for (AnnotationValue value : owner.values("value")) {
            parts.add(new Part(
                    start,
                    owner.source.isPresent()
                            ? owner.source.get().spelling(owner.annotation, value)
                            : Optional.empty()));
            start += String.valueOf(value.getValue()).length() + 1;
        }
        for (ExecutableElement method : owner.abstractMethods()) {
            if (owner.type.equals(method.getEnclosingElement())) {
                methods.put(owner.sourceName(method), method);
            }
        }
    }

    /** Prints the faults, and those that only the Java source shows, but for the warnings that the user suppressed. */
    public static void report(AnnotatedInterface owner, List<Fault> faults) {
        Reporter reporter = new Reporter(owner);
        List<Fault> shown = reporter.singleBackslashes();
        shown.addAll(faults);
        shown.removeIf(reporter::isSuppressed);
        TreeSet<Integer> offsets = shown.stream()
                .flatMap(fault -> reporter.offsetInJava(fault.place()).stream())
                .collect(toCollection(TreeSet::new));
        Map<Integer, BiConsumer<Diagnostic.Kind, String>> printers =
                owner.source.isPresent() ? owner.source.get().printers(offsets) : Map.of();
        for (Fault fault : shown) {
            reporter.print(fault, reporter.offsetInJava(fault.place()).map(printers::get));
        }
    }

    private List<Fault> singleBackslashes() {
        List<Fault> found = new ArrayList<>();
        for (Part part : parts) {
            for (int index : part.spelling().map(Spelling::escapedSpaces).orElse(List.of())) {
                found.add(new Fault(
                        Code.SINGLE_BACKSLASH,
                        new Place(inline, part.start() + index),
                        "Java reads \\s as one space; write \\\\s for any white space",
                        List.of()));
            }
        }
        return found;
    }

    private boolean isSuppressed(Fault fault) {
        return !fault.code().isError()
                && AnnotatedInterface.enclosing(element(fault)).stream()
                        .flatMap(scope -> Optional.ofNullable(scope.getAnnotation(SuppressWarnings.class)).stream())
                        .map(suppressed -> List.of(suppressed.value()))
                        .anyMatch(keys -> keys.contains("ichor")
                                || keys.contains("ichor:" + fault.code().id()));
    }

    private Element element(Fault fault) {
        ExecutableElement method = methods.get(fault.place().source().name());
        return method == null ? owner.type : method;
    }

    private Optional<Integer> offsetInJava(Place place) {
        if (!place.source().equals(inline)) {
            return Optional.empty();
        }
        return parts.stream()
                .filter(part -> part.start() <= place.offset())
                .reduce((earlier, later) -> later)
                .flatMap(part -> part.spelling().map(spelling -> spelling.origin(place.offset() - part.start())));
    }

    private void print(Fault fault, Optional<BiConsumer<Diagnostic.Kind, String>> at) {
        Diagnostic.Kind kind = fault.code().isError()
                ? Diagnostic.Kind.ERROR
                : fault.quiet() ? Diagnostic.Kind.NOTE : Diagnostic.Kind.WARNING;
        String message = FaultRenderer.render(fault);
        Messager messager = owner.env.getMessager();
        if (at.isPresent()) {
            at.get().accept(kind, message);
        } else if (element(fault).equals(owner.type)) {
            messager.printMessage(kind, message, owner.type, owner.annotation);
        } else {
            messager.printMessage(kind, message, element(fault));
        }
    }
}
