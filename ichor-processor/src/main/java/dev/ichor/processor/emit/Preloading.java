package dev.ichor.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.JavaType.Named;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Makes a parser load long chains of sealed interfaces from the top down. The JVM loads the supertypes of a class by
 * recursion, at several kilobytes of stack for each.
 */
final class Preloading {
    private static final int STRIDE = 10;

    private final Map<Named, List<Named>> supertypes = new HashMap<>();
    private final Map<Named, Integer> depths = new HashMap<>();

    private Preloading(Typing typing) {
        typing.ast().forEach(type -> supertypes.put(type.type(), type.supertypes()));
    }

    /** The field that names an interface of every tenth depth, if any lies so deep. */
    static Optional<FieldSpec> field(Typing typing) {
        Preloading chains = new Preloading(typing);
        CodeBlock classes = typing.ast().stream()
                .filter(type -> !type.isRecord())
                .map(AstType::type)
                .filter(type -> chains.depth(type) % STRIDE == 0)
                .sorted(Comparator.comparingInt(chains::depth))
                .map(type -> CodeBlock.of("$T.class", TypeNames.of(type)))
                .collect(CodeBlock.joining(",$W"));
        if (classes.isEmpty()) {
            return Optional.empty();
        }
        ArrayTypeName type = ArrayTypeName.of(
                ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class)));
        return Optional.of(FieldSpec.builder(type, "PRELOADED", Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("Loads long chains of interfaces from the top down, which takes little stack.\n")
                .initializer("{$L}", classes)
                .build());
    }

    private int depth(Named type) {
        Integer known = depths.get(type);
        if (known != null) {
            return known;
        }
        int depth = 1;
        for (Named supertype : supertypes.getOrDefault(type, List.of())) {
            depth = Math.max(depth, depth(supertype) + 1);
        }
        depths.put(type, depth);
        return depth;
    }
}
