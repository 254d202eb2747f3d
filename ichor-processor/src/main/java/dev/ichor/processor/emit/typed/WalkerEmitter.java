package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.runtime.spi.Records;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the class that users extend to visit the inferred records. */
final class WalkerEmitter {
    /**
     * The time that javac takes for one call of an overloaded method grows with the square of the overloads. So past this
     * many records the walker inherits them from small interfaces, each of which makes the calls of its own.
     */
    private static final int MOST_OVERLOADS = 300;

    /** Few enough that a {@link Dispatch} over them is one method. */
    private static final int OVERLOADS_IN_A_PART = 80;

    private WalkerEmitter() {}

    /** The walker, and before it the holder of its parts if it has any. */
    static List<TypeSpec> emit(Typing typing, ClassNames names) {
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
        if (typing.declarations().isPublic()) {
            walker.addModifiers(Modifier.PUBLIC);
        }
        List<AstType> records = RecordsEmitter.records(typing);
        if (records.size() > MOST_OVERLOADS) {
            return List.of(parts(records, walker, names), walker.build());
        }
        Dispatch enter = dispatch("enterKind", TypeName.BOOLEAN, "kind");
        Dispatch exit = dispatch("exitKind", TypeName.VOID, "kind");
        for (int kind = 0; kind < records.size(); kind++) {
            overloads(records.get(kind)).forEach(method -> walker.addMethod(method.build()));
            addCalls("", records, kind, enter, exit);
        }
        return List.of(
                walker.addMethods(enter.hidden()).addMethods(exit.hidden()).build());
    }

    /** Makes the walker implement an interface for each stretch of the records, and returns the class that holds those. */
    private static TypeSpec parts(List<AstType> records, TypeSpec.Builder walker, ClassNames names) {
        ClassName holderName = names.internal("Visits");
        TypeSpec.Builder holder = TypeSpec.interfaceBuilder(holderName)
                .addJavadoc(
                        "The overloads of {@code $L}, in parts that compile quickly.\n",
                        names.walker().simpleName());
        Dispatch enter = dispatch("enterKind", TypeName.BOOLEAN, "kind / " + OVERLOADS_IN_A_PART);
        Dispatch exit = dispatch("exitKind", TypeName.VOID, "kind / " + OVERLOADS_IN_A_PART);
        for (int from = 0; from < records.size(); from += OVERLOADS_IN_A_PART) {
            ClassName name = holderName.nestedClass("From" + from);
            holder.addType(part(name, records, from));
            walker.addSuperinterface(name);
            List<Integer> index = List.of(from / OVERLOADS_IN_A_PART);
            enter.add(index, Dispatch.Arm.of(CodeBlock.of("$T.enterKind(kind, node, this)", name)));
            exit.add(index, Dispatch.Arm.of(CodeBlock.of("$T.exitKind(kind, node, this)", name)));
        }
        walker.addMethods(enter.hidden()).addMethods(exit.hidden());
        return holder.build();
    }

    private static TypeSpec part(ClassName name, List<AstType> records, int from) {
        TypeSpec.Builder part = TypeSpec.interfaceBuilder(name).addModifiers(Modifier.PUBLIC, Modifier.STATIC);
        Dispatch enter = dispatch("enterKind", TypeName.BOOLEAN, "kind");
        Dispatch exit = dispatch("exitKind", TypeName.VOID, "kind");
        for (int kind = from; kind < Math.min(records.size(), from + OVERLOADS_IN_A_PART); kind++) {
            overloads(records.get(kind))
                    .forEach(method ->
                            part.addMethod(method.addModifiers(Modifier.DEFAULT).build()));
            addCalls("walker.", records, kind, enter, exit);
        }
        return part.addMethod(shared(enter, "enterKind", name))
                .addMethod(shared(exit, "exitKind", name))
                .build();
    }

    private static MethodSpec shared(Dispatch dispatch, String method, ClassName part) {
        return dispatch.head(method)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(part, "walker")
                .addCode(dispatch.code())
                .build();
    }

    private static List<MethodSpec.Builder> overloads(AstType type) {
        TypeName record = TypeNames.of(type.type());
        return List.of(
                visit("enter", record, "Called before its children.")
                        .addJavadoc("@return whether to visit them\n")
                        .returns(boolean.class)
                        .addStatement("return true"),
                visit("exit", record, "Called after its children, even if they were skipped."));
    }

    private static void addCalls(String receiver, List<AstType> records, int kind, Dispatch enter, Dispatch exit) {
        TypeName record = TypeNames.of(records.get(kind).type());
        enter.add(List.of(kind), Dispatch.Arm.of(CodeBlock.of("$Lenter(($T) node)", receiver, record)));
        exit.add(List.of(kind), Dispatch.Arm.of(CodeBlock.of("$Lexit(($T) node)", receiver, record)));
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

    private static Dispatch dispatch(String name, TypeName result, String selector) {
        return new Dispatch(name, result, selector).parameter(int.class, "kind").parameter(Object.class, "node");
    }
}
