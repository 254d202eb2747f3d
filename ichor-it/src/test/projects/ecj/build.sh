set -e
mkdir -p out
java -jar ecj.jar -17 -cp ichor.jar -processorpath ichor.jar -sourcepath src/main/resources -d out -s out src/main/java/demo/*.java
