package dev.ichor.processor.java;

import dev.ichor.processor.diag.Faults;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Empty classes in place of those that a faulty grammar cannot give. Without them, the compiler buries the fault under
 * a "cannot find symbol" for each import and signature that names one.
 */
public final class StandIns {
    private final AnnotatedInterface owner;
    private final Set<String> unresolved = new TreeSet<>();

    private StandIns(AnnotatedInterface owner) {
        this.owner = owner;
    }

    /** Writes them, with each nested type that the given classes seem to expect. */
    public static void write(AnnotatedInterface owner, Collection<? extends Element> users) {
        StandIns standIns = new StandIns(owner);
        for (Element user : users) {
            standIns.unresolved.addAll(owner.importsOf(user));
            standIns.scan(user);
        }
        standIns.write("class", "Parser");
        standIns.write("interface", "Actions");
        standIns.write("class", "Ast");
        standIns.write("class", "Walker");
    }

    private void scan(Element element) {
        Stream<? extends TypeMirror> types = Stream.of(element.asType());
        if (element instanceof ExecutableElement method) {
            method.getParameters().forEach(this::scan);
            types = Stream.of(method.getReturnType());
        } else if (element instanceof TypeElement type) {
            type.getEnclosedElements().forEach(this::scan);
            types = TypeReader.supertypes(type);
        }
        types.forEach(type -> TypeReader.forEachClass(type, part -> {
            if (part.getKind() == TypeKind.ERROR) {
                unresolved.add(TypeReader.writtenName(part));
            }
        }));
    }

    private void write(String kind, String suffix) {
        String name = owner.name() + suffix;
        String members = unresolved.stream()
                .map(written -> List.of(written.split("\\.", -1)))
                // A bare name may come from an import that ends in a star, or that the compiler hides.
                .filter(steps -> steps.size() == 1
                        ? suffix.equals("Ast")
                        : steps.get(steps.size() - 2).equals(name))
                .map(steps -> steps.get(steps.size() - 1))
                .filter(member -> SourceVersion.isName(member) && !member.startsWith(owner.name() + suffix))
                .filter(member ->
                        Stream.of("Parser", "Actions", "Walker").noneMatch(it -> member.equals(owner.name() + it)))
                .distinct()
                .map(member -> "  public interface " + member + " {}\n")
                .collect(Collectors.joining());
        String text = (owner.packageName().isEmpty() ? "" : "package " + owner.packageName() + ";\n\n")
                + "/** A stand-in: the grammar of " + owner.name() + " has errors. */\n"
                + "public " + kind + " " + name + " {\n" + members + "}\n";
        // Where the name is taken, there is a class to be found already.
        Output.write(owner, name, text, new Faults());
    }
}
