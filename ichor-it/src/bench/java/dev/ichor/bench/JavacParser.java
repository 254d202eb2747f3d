package dev.ichor.bench;

import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/**
 * javac's parser at its fastest: alone, and keeping no comments, end positions or line map. The compiler's public API
 * offers no way to that, and {@code --release} hides the internal one, so it is called by reflection.
 */
final class JavacParser implements Contender {
    static final List<String> JVM_OPTIONS = List.of(
            "--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED",
            "--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED",
            "--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED");

    private final Object factory;
    private final Object log;
    private final Method newParser;
    private final Method parseUnit;
    private final Method useSource;
    private final Field errorCount;

    JavacParser() throws ReflectiveOperationException {
        Class<?> contextClass = Class.forName("com.sun.tools.javac.util.Context");
        Class<?> logClass = Class.forName("com.sun.tools.javac.util.Log");
        Class<?> factoryClass = Class.forName("com.sun.tools.javac.parser.ParserFactory");
        Object context = contextClass.getConstructor().newInstance();
        Class.forName("com.sun.tools.javac.file.JavacFileManager")
                .getMethod("preRegister", contextClass)
                .invoke(null, context);
        logClass.getMethod("preRegister", contextClass, PrintWriter.class)
                .invoke(null, context, new PrintWriter(Writer.nullWriter()));
        log = logClass.getMethod("instance", contextClass).invoke(null, context);
        factory = factoryClass.getMethod("instance", contextClass).invoke(null, context);
        newParser =
                factoryClass.getMethod("newParser", CharSequence.class, boolean.class, boolean.class, boolean.class);
        parseUnit = newParser.getReturnType().getMethod("parseCompilationUnit");
        useSource = logClass.getMethod("useSource", JavaFileObject.class);
        errorCount = logClass.getField("nerrors");
    }

    @Override
    public Object parse(String text) throws ReflectiveOperationException {
        return parseUnit.invoke(newParser.invoke(factory, text, false, false, false));
    }

    /** Whether a text parses without an error. The parser itself only logs them, and needs a file to do so. */
    boolean accepts(String text) throws ReflectiveOperationException {
        useSource.invoke(
                log, new SimpleJavaFileObject(URI.create("string:///Sample.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return text;
                    }
                });
        errorCount.setInt(log, 0);
        parse(text);
        return errorCount.getInt(log) == 0;
    }
}
