package dev.ichor.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.types.AstType;
import dev.ichor.processor.types.Typing;
import dev.ichor.runtime.spi.Records;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the class that users extend to visit the inferred records. */
final class WalkerEmitter {
    private WalkerEmitter() {}

    static TypeSpec.Builder emit(Typing typing, ClassNames names) {
        TypeSpec.Builder walker = TypeSpec.classBuilder(names.walker())
                .addJavadoc(
                        "Visits the records of {@code $L}, however deep they nest. Override {@code enter} or {@code exit}.\n",
                        names.ast().simpleName())
                .addModifiers(Modifier.ABSTRACT)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Makes a walker.\n")
                        .addModifiers(Modifier.PROTECTED)
                        .build())
                .addMethod(walk(names));
        Dispatch enter = dispatch("enterKind", TypeName.BOOLEAN);
        Dispatch exit = dispatch("exitKind", TypeName.VOID);
        List<AstType> records = RecordsEmitter.records(typing);
        for (int kind = 0; kind < records.size(); kind++) {
            TypeName record = TypeNames.of(records.get(kind).type());
            walker.addMethod(visit("enter", record, "Called before its children.")
                            .addJavadoc("@return whether to visit them\n")
                            .returns(boolean.class)
                            .addStatement("return true")
                            .build())
                    .addMethod(visit("exit", record, "Called after its children, even if they were skipped.")
                            .build());
            enter.add(List.of(kind), Dispatch.Branch.of(CodeBlock.of("enter(($T) node)", record)));
            exit.add(List.of(kind), Dispatch.Branch.of(CodeBlock.of("exit(($T) node)", record)));
        }
        return walker.addMethods(enter.hidden()).addMethods(exit.hidden());
    }

    private static MethodSpec walk(ClassNames names) {
        return MethodSpec.methodBuilder("walk")
                .addJavadoc("Visits the records in a value, in the order of their components.\n")
                .addJavadoc("\n@param node a record, or a list or optional of them\n")
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addParameter(Object.class, "node")
                .addStatement("$T walk = $T.INSTANCE.walk(node)", Records.Walk.class, names.internal("Records"))
                .beginControlFlow("while (walk.next())")
                .beginControlFlow("if (walk.isLeaving())")
                .addStatement("exitKind(walk.kind(), walk.record())")
                .nextControlFlow("else if (enterKind(walk.kind(), walk.record()))")
                .addStatement("walk.descend()")
                .endControlFlow()
                .endControlFlow()
                .build();
    }

    private static MethodSpec.Builder visit(String name, TypeName record, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n\n@param node the record\n", javadoc)
                .addModifiers(Modifier.PUBLIC)
                .addParameter(record, "node");
    }

    private static Dispatch dispatch(String name, TypeName result) {
        return new Dispatch(name, result, "kind").parameter(int.class, "kind").parameter(Object.class, "node");
    }
}
