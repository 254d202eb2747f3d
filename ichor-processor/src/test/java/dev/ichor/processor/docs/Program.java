package dev.ichor.processor.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import dev.ichor.processor.testing.Jvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java blocks that are compiled together. */
final class Program {
    private static final String IMPORTS = "import dev.ichor.annotations.*; import dev.ichor.runtime.*;"
            + " import dev.ichor.processor.Interpreter; import dev.ichor.processor.GrammarException; import java.util.*;"
            + " import java.util.function.*; import java.util.stream.*; import java.nio.file.*; ";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
    private static final Pattern TYPE =
            Pattern.compile("(?m)^(public )?(?:[a-z-]+ )*?(?:class|interface|record|enum) (\\w+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");

    /** The class to run for a block, by the block's line. */
    private final Map<Integer, String> mainClasses = new HashMap<>();

    private final Map<String, String> files = new LinkedHashMap<>();
    private final Javac javac;
    private String packageName = "";

    Program(List<Block> blocks, Map<String, String> savedFiles) {
        files.putAll(savedFiles);
        for (Block block : blocks) {
            add(block);
            savedFiles.forEach((name, text) -> files.putIfAbsent(folder() + name, text));
        }
        javac = Javac.compile(files, "-Xlint:all,-auxiliaryclass", "-Werror");
    }

    Javac javac() {
        return javac;
    }

    /** Returns what a block prints, if it can be run. The classes stay in {@code classes}, for later sessions. */
    Optional<String> run(Block block, Path folder) throws IOException, InterruptedException {
        assertThat(javac.succeeded()).as(javac.report()).isTrue();
        Path classes = folder.resolve("classes");
        for (Map.Entry<String, byte[]> file : javac.classes().entrySet()) {
            Path path = classes.resolve(file.getKey().replace('.', '/') + ".class");
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        String main = mainClasses.get(block.line());
        if (main == null) {
            return Optional.empty();
        }
        String classPath = classes + File.pathSeparator + Jvm.CLASS_PATH;
        Jvm jvm = Jvm.run(
                folder,
                List.of(
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-Dstdout.encoding=UTF-8",
                        "-cp",
                        classPath,
                        main));
        assertThat(jvm.status()).as(jvm.err()).isZero();
        return Optional.of(jvm.out());
    }

    // What is added goes on the first line, so that javac's line numbers are the block's.
    private void add(Block block) {
        Matcher declared = PACKAGE.matcher(block.text());
        if (declared.find()) {
            packageName = declared.group(1);
        }
        String text = declared.replaceFirst("");
        String name = "Line" + block.line();
        if (block.has("run")) {
            String imports =
                    IMPORT.matcher(text).results().map(each -> each.group()).collect(joining(" "));
            text = imports + "\nclass " + name + " { public static void main(String[] args) throws Exception { "
                    + IMPORT.matcher(text).replaceAll("") + "}}";
        }
        int main = text.indexOf("static void main(");
        for (Matcher type = TYPE.matcher(text); type.find(); ) {
            if (type.group(1) != null) {
                name = type.group(2);
            }
            if (type.start() < main) {
                mainClasses.put(block.line(), folder().replace('/', '.') + type.group(2));
            }
        }
        String header = packageName.isEmpty() ? IMPORTS : "package " + packageName + "; " + IMPORTS;
        files.put(folder() + name + ".java", header + (block.has("run") ? text.replaceFirst("\n", " ") : text));
    }

    private String folder() {
        return packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    }
}
