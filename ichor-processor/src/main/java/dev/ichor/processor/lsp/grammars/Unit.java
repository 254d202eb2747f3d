package dev.ichor.processor.lsp.grammars;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A whole grammar: a file that no other imports, and all that it reaches. A part makes sense only in such a whole, as it
 * may use names that its importer defines.
 *
 * @param files the importing one first
 */
record Unit(List<GrammarFile> files) {
    /** Each file of the shelf is in at least one. */
    static List<Unit> allOn(Shelf shelf) {
        List<Unit> units = new ArrayList<>();
        Set<GrammarFile> covered = new HashSet<>();
        // An importer reaches more than what it imports, but in a cycle, where any file will do.
        shelf.all().stream()
                .map(file -> from(file, shelf))
                .sorted(Comparator.comparingInt((Unit unit) -> -unit.files.size()))
                .forEachOrdered(unit -> {
                    if (!covered.contains(unit.top())) {
                        covered.addAll(unit.files);
                        units.add(unit);
                    }
                });
        return units;
    }

    static Unit from(GrammarFile top, Shelf shelf) {
        List<GrammarFile> files = new ArrayList<>(List.of(top));
        Set<GrammarFile> seen = new HashSet<>(files);
        for (int i = 0; i < files.size(); i++) {
            GrammarFile file = files.get(i);
            file.imports.forEach(
                    mark -> shelf.imported(file, mark).filter(seen::add).ifPresent(files::add));
        }
        return new Unit(List.copyOf(files));
    }

    GrammarFile top() {
        return files.get(0);
    }

    boolean has(GrammarFile file) {
        return files.contains(file);
    }
}
