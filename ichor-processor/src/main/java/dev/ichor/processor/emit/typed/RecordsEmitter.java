package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.runtime.spi.Records;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the subclass of {@link Records}, which takes the inferred records apart. A record's kind is its index. */
final class RecordsEmitter {
    private static final int RECORDS_PER_METHOD = 500;
    private static final int BYTES_PER_COMPONENT = 16;

    private RecordsEmitter() {}

    static List<AstType> records(Typing typing) {
        return typing.ast().stream().filter(AstType::isRecord).toList();
    }

    static TypeSpec emit(Typing typing, ClassNames names) {
        ClassName name = names.internal("Records");
        List<AstType> records = records(typing);
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addJavadoc(
                        "Takes the records of {@code $L} apart, to walk, compare and print them.\n",
                        names.ast().simpleName())
                .addModifiers(Modifier.FINAL)
                .superclass(Records.class)
                .addField(FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build());
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
        for (int from = 0; from < records.size(); from += RECORDS_PER_METHOD) {
            MethodSpec adding = adding(
                    "addFrom" + from, records.subList(from, Math.min(records.size(), from + RECORDS_PER_METHOD)));
            type.addMethod(adding);
            constructor.addStatement("$N()", adding);
        }
        Dispatch parts = new Dispatch("parts", ArrayTypeName.of(Object.class), "kind")
                .parameter(int.class, "kind")
                .parameter(Object.class, "record");
        for (int kind = 0; kind < records.size(); kind++) {
            parts.add(List.of(kind), parts(records.get(kind)));
        }
        return type.addMethod(constructor.build())
                .addMethods(parts.overriding())
                .build();
    }

    private static MethodSpec adding(String name, List<AstType> records) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
        for (AstType record : records) {
            String components =
                    record.components().stream().map(Action.Parameter::name).collect(Collectors.joining(" "));
            method.addStatement("add($T.class, $S)", TypeNames.of(record.type()), components);
        }
        return method.build();
    }

    private static Dispatch.Arm parts(AstType record) {
        CodeBlock values = record.components().stream()
                .map(component -> CodeBlock.of("it.$N()", component.name()))
                .collect(CodeBlock.joining(",$W"));
        CodeBlock array = CodeBlock.of("new $T[] {$L}", Object.class, values);
        return values.isEmpty()
                ? Dispatch.Arm.of(array)
                : new Dispatch.Arm(
                        List.of(CodeBlock.of("$1T it = ($1T) record", TypeNames.of(record.type()))),
                        array,
                        "",
                        Dispatch.Arm.BYTES
                                + BYTES_PER_COMPONENT * record.components().size());
    }
}
