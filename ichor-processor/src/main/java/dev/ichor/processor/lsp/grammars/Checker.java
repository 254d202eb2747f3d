package dev.ichor.processor.lsp.grammars;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Location;

/** Finds what the command {@code check} would, and puts each fault into the file that it is in. */
final class Checker {
    private record Finding(String uri, Diagnostic diagnostic) {
        boolean repeats(Finding other) {
            return uri.equals(other.uri)
                    && diagnostic.getRange().equals(other.diagnostic.getRange())
                    && diagnostic.getCode().equals(other.diagnostic.getCode());
        }
    }

    private final Shelf shelf;
    private final Pipeline.Options options;

    /** A grammar is checked again only when one of its files is another. */
    private final Map<Unit, List<Finding>> checked = new HashMap<>();

    Checker(Shelf shelf, Pipeline.Options options) {
        this.shelf = shelf;
        this.options = options;
    }

    /** The faults of each grammar that has an open file. */
    Map<String, List<Diagnostic>> check() {
        List<GrammarFile> open = shelf.openFiles();
        List<Unit> wholes = Unit.allOn(shelf).stream()
                .filter(unit -> open.stream().anyMatch(unit::has))
                .toList();
        List<Unit> parts = open.stream()
                .filter(file -> file.text.notation() == Notation.AETHER)
                .map(file -> Unit.from(file, shelf))
                .filter(unit -> !wholes.contains(unit))
                .toList();
        checked.keySet().removeIf(unit -> !wholes.contains(unit) && !parts.contains(unit));
        List<Finding> findings = new ArrayList<>();
        wholes.forEach(unit -> addNew(checked.computeIfAbsent(unit, this::check), findings));
        parts.forEach(part -> addNew(undefinedNames(part, wholes), findings));
        Map<String, List<Diagnostic>> byUri = new LinkedHashMap<>();
        findings.forEach(found ->
                byUri.computeIfAbsent(found.uri(), uri -> new ArrayList<>()).add(found.diagnostic()));
        return byUri;
    }

    private static void addNew(List<Finding> found, List<Finding> known) {
        known.addAll(found.stream()
                .filter(each -> known.stream().noneMatch(each::repeats))
                .toList());
    }

    /** A whole grammar drops the imported rules that it does not use, and so says nothing of a slip in them. */
    private List<Finding> undefinedNames(Unit part, List<Unit> wholes) {
        GrammarFile file = part.top();
        return checked.computeIfAbsent(part, this::check).stream()
                .filter(found -> found.uri().equals(file.document.uri())
                        && Code.UNDEFINED_NAME
                                .id()
                                .equals(found.diagnostic().getCode().getLeft())
                        && file.text
                                .at(file.document.offset(
                                        found.diagnostic().getRange().getStart()))
                                .filter(mark -> mark.sort() == Mark.Sort.RULE || mark.sort() == Mark.Sort.TOKEN)
                                .filter(mark -> !new Navigation(wholes, file, mark).isDefined())
                                .isPresent())
                .toList();
    }

    private List<Finding> check(Unit unit) {
        GrammarFile top = unit.top();
        Source source = top.text.source();
        DiskFiles files = shelf.forLoading();
        top.path.ifPresent(path -> files.with(source, path));
        Faults faults = new Faults();
        try {
            Pipeline.load(List.of(source), options, files, faults)
                    .ifPresent(loaded -> Pipeline.checkTypes(loaded, faults));
        } catch (OutOfMemoryError e) {
            faults.add(
                    Code.TOO_LARGE,
                    new Place(source, 0),
                    "out of memory; give Java more, as in java -Xmx8g -jar ichor.jar");
        }
        return faults.list().stream().map(fault -> finding(fault, top, files)).toList();
    }

    private Finding finding(Fault fault, GrammarFile top, DiskFiles files) {
        List<Location> places = new ArrayList<>();
        for (Optional<Place> place = Optional.of(fault.place());
                place.isPresent();
                place = place.get().use()) {
            locate(place.get(), top, files).ifPresent(places::add);
        }
        List<String> lines = new ArrayList<>(List.of(fault.message()));
        lines.addAll(fault.notes());
        boolean isInJar = locate(fault.place(), top, files).isEmpty();
        Location first = places.isEmpty()
                ? new Location(
                        top.document.uri(),
                        top.imports.stream().findFirst().map(top::range).orElse(top.document.range(0, 0)))
                : places.remove(0);
        Diagnostic diagnostic = new Diagnostic(
                first.getRange(),
                isInJar ? FaultRenderer.render(fault) : String.join("\n", lines),
                fault.code().isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                "ichor",
                fault.code().id());
        if (fault.code() == Code.UNUSED) {
            diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
        }
        if (!places.isEmpty()) {
            diagnostic.setRelatedInformation(places.stream()
                    .map(use -> new DiagnosticRelatedInformation(use, "the template is used here"))
                    .toList());
        }
        return new Finding(first.getUri(), diagnostic);
    }

    /** A fault has only a start. It reaches to the end of the name or literal there, or else over one character. */
    private Optional<Location> locate(Place place, GrammarFile top, DiskFiles files) {
        Optional<GrammarFile> home = place.source().equals(top.text.source())
                ? Optional.of(top)
                : files.pathOf(place.source()).flatMap(shelf::at);
        return home.map(file -> {
            String text = file.document.text();
            int start = Math.min(place.offset(), text.length());
            int end = file.text
                    .at(start)
                    .filter(mark -> mark.sort() != Mark.Sort.COMMENT && mark.end() > start)
                    .map(Mark::end)
                    .orElse(start == text.length() ? start : text.offsetByCodePoints(start, 1));
            return new Location(file.document.uri(), file.document.range(start, end));
        });
    }
}
