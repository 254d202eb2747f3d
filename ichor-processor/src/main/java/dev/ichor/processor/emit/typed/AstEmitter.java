package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.runtime.Span;
import javax.lang.model.element.Modifier;

/** Writes the inferred records and sealed interfaces. All are in one file, so no interface needs {@code permits}. */
final class AstEmitter {
    private final Typing typing;
    private final ClassNames names;

    AstEmitter(Typing typing, ClassNames names) {
        this.typing = typing;
        this.names = names;
    }

    TypeSpec.Builder emit() {
        TypeSpec.Builder ast = TypeSpec.classBuilder(names.ast())
                .addJavadoc(
                        "The syntax tree of {@code $L}: the types of the rules that it does not declare.\n",
                        names.name())
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        for (AstType type : typing.ast()) {
            TypeSpec.Builder nested =
                    type.builder().map(action -> record(type, action)).orElseGet(() -> sealed(type));
            type.supertypes().forEach(supertype -> nested.addSuperinterface(TypeNames.of(supertype)));
            nested.addJavadoc(Javadocs.of("The value of", type.subject(), typing.grammar()));
            type.builder()
                    .map(Javadocs::parameters)
                    .filter(tags -> !tags.isEmpty())
                    .ifPresent(tags -> nested.addJavadoc("\n$L", tags));
            ast.addType(nested.addModifiers(Modifier.PUBLIC).build());
        }
        return ast;
    }

    private TypeSpec.Builder sealed(AstType type) {
        TypeSpec.Builder sealed =
                TypeSpec.interfaceBuilder(type.type().simpleName()).addModifiers(Modifier.SEALED);
        if (typing.declarations().located()) {
            MethodSpec.Builder span = MethodSpec.methodBuilder("span")
                    .addJavadoc("{@return where it stands in the input}\n")
                    .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                    .returns(Span.class);
            if (!type.supertypes().isEmpty()) {
                span.addAnnotation(Override.class);
            }
            sealed.addMethod(span.build());
        }
        return sealed;
    }

    private TypeSpec.Builder record(AstType type, Action action) {
        TypeSpec.Builder record = TypeSpec.recordBuilder(type.type().simpleName())
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameters(ActionsEmitter.parameters(action))
                        .build());
        // Java's own methods would look at the span, and would recurse as deep as the tree is.
        if (action.located() || !action.parameters().stream().allMatch(AstEmitter::isLeaf)) {
            record.addMethod(delegate("equals", TypeName.BOOLEAN, "equal(this, other)")
                            .addParameter(Object.class, "other")
                            .build())
                    .addMethod(delegate("hashCode", TypeName.INT, "hash(this)").build())
                    .addMethod(delegate("toString", TypeName.get(String.class), "show(this)")
                            .build());
        }
        return record;
    }

    private static boolean isLeaf(Action.Parameter component) {
        return component.item() instanceof JavaType.Primitive
                || component.item().equals(JavaType.Named.STRING);
    }

    private MethodSpec.Builder delegate(String name, TypeName result, String call) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result)
                .addStatement("return $T.INSTANCE.$L", names.internal("Records"), call);
    }
}
