set -e
javac -cp ichor.jar -processorpath ichor.jar -sourcepath src/main/resources -d out src/main/java/demo/*.java
