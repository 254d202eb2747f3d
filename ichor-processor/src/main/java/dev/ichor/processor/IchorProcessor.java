package dev.ichor.processor;

import com.google.auto.service.AutoService;
import dev.ichor.annotations.Grammar;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.emit.GeneratedFile;
import dev.ichor.processor.java.AnnotatedInterface;
import dev.ichor.processor.java.DeclarationReader;
import dev.ichor.processor.java.NotYetGenerated;
import dev.ichor.processor.java.Output;
import dev.ichor.processor.java.Reporter;
import dev.ichor.processor.java.StandIns;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Generates a parser for each interface with {@link Grammar}. The compiler finds and calls it.
 *
 * <p>Faults are held back until the last round. An earlier error, or a warning under {@code -Werror}, would make javac
 * stop before it has read the generated classes, and report every use of them.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
    "dev.ichor.annotations.Grammar",
    "dev.ichor.annotations.Lazy",
    "dev.ichor.annotations.Located"
})
public final class IchorProcessor extends AbstractProcessor {
    /** What the latest attempt at an interface found. One that waits is tried again in the next round. */
    private record Attempt(AnnotatedInterface owner, List<Fault> faults, boolean waits) {}

    private final List<Attempt> attempts = new ArrayList<>();
    private final List<TypeElement> compiledTypes = new ArrayList<>();

    /** Called by the compiler. */
    public IchorProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // -Xlint:processing warns users of annotations that nobody claims.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (round.processingOver()) {
            attempts.forEach(attempt -> Reporter.report(attempt.owner().refreshed(), attempt.faults()));
            return true;
        }
        compiledTypes.addAll(ElementFilter.typesIn(round.getRootElements()));
        int settled = attempts.size() - waiting().size();
        attempts.replaceAll(attempt -> attempt.waits() ? attempt(attempt.owner().refreshed(), List.of()) : attempt);
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Grammar.class))) {
            attempts.add(attempt(new AnnotatedInterface(processingEnv, type), List.of()));
        }
        if (attempts.size() - waiting().size() == settled) {
            breakDeadlock();
        }
        return true;
    }

    private List<Attempt> waiting() {
        return attempts.stream().filter(Attempt::waits).toList();
    }

    /** Interfaces may name each other's inferred types. One goes first, and the rest find its types in the next round. */
    private void breakDeadlock() {
        List<Attempt> waiting = waiting();
        for (Attempt stuck : waiting.size() > 1 ? waiting : List.<Attempt>of()) {
            Attempt trusting = attempt(
                    stuck.owner(),
                    waiting.stream()
                            .filter(other -> !other.equals(stuck))
                            .map(Attempt::owner)
                            .toList());
            if (!trusting.waits()) {
                attempts.set(attempts.indexOf(stuck), trusting);
                return;
            }
        }
    }

    private Attempt attempt(AnnotatedInterface owner, List<AnnotatedInterface> peers) {
        Faults faults = new Faults();
        try {
            List<GeneratedFile> files = generate(owner, peers, faults);
            if (files.isEmpty()) {
                StandIns.write(owner, compiledTypes);
            }
            for (GeneratedFile file : files) {
                if (!faults.hasErrors()) {
                    Output.write(owner, file.simpleName(), file.text(), faults);
                }
            }
            return new Attempt(owner, faults.list(), false);
        } catch (NotYetGenerated missing) {
            faults.add(missing.fault());
            return new Attempt(owner, faults.list(), true);
        }
    }

    private static List<GeneratedFile> generate(
            AnnotatedInterface owner, List<AnnotatedInterface> peers, Faults faults) {
        return owner.parts(faults)
                .flatMap(parts -> Pipeline.load(
                        parts,
                        new Pipeline.Options(owner.engine(), owner.notation(), owner.roots(), owner.predicateMethods()),
                        owner.files(),
                        faults))
                .flatMap(loaded -> DeclarationReader.read(owner, loaded.grammar(), peers, faults)
                        .map(declarations -> Pipeline.generate(loaded, declarations, faults)))
                .orElse(List.of());
    }
}
