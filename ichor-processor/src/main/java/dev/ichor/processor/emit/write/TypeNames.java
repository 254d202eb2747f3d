package dev.ichor.processor.emit.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.ichor.processor.types.model.JavaType;
import java.util.List;

/** Turns the model's types into JavaPoet's. */
public final class TypeNames {
    private TypeNames() {}

    public static TypeName of(JavaType type) {
        if (type instanceof JavaType.Primitive primitive) {
            return primitive(primitive);
        } else if (type instanceof JavaType.Array array) {
            return ArrayTypeName.of(of(array.component()));
        } else if (type instanceof JavaType.Wildcard wildcard) {
            TypeName bound = of(wildcard.bound());
            return wildcard.upper() ? WildcardTypeName.subtypeOf(bound) : WildcardTypeName.supertypeOf(bound);
        }
        JavaType.Named named = (JavaType.Named) type;
        List<TypeName> arguments = named.arguments().stream().map(TypeNames::of).toList();
        if (named.enclosing().map(TypeNames::of).orElse(null) instanceof ParameterizedTypeName outer) {
            return outer.nestedClass(named.simpleName(), arguments);
        }
        return arguments.isEmpty()
                ? className(named)
                : ParameterizedTypeName.get(className(named), arguments.toArray(TypeName[]::new));
    }

    public static ClassName className(JavaType.Named type) {
        List<String> names = type.simpleNames();
        return ClassName.get(
                type.packageName(), names.get(0), names.subList(1, names.size()).toArray(String[]::new));
    }

    private static TypeName primitive(JavaType.Primitive type) {
        return switch (type) {
            case BOOLEAN -> TypeName.BOOLEAN;
            case BYTE -> TypeName.BYTE;
            case SHORT -> TypeName.SHORT;
            case INT -> TypeName.INT;
            case LONG -> TypeName.LONG;
            case CHAR -> TypeName.CHAR;
            case FLOAT -> TypeName.FLOAT;
            case DOUBLE -> TypeName.DOUBLE;
            case VOID -> TypeName.VOID;
        };
    }
}
