# Writes OUTPUT, a C++ source in which the function NAME returns the bytes of INPUT.
cmake_minimum_required(VERSION 3.22)

file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(................................................................)" "\\1\n"
       digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" text "${digits}")
string(REPLACE "\n" "\"\n\"" text "${text}")
file(WRITE "${OUTPUT}" "#include <span>
namespace ${NAMESPACE} {
std::span<const unsigned char> ${NAME}()
{
    static const unsigned char bytes[] = \"${text}\";
    return {bytes, sizeof bytes - 1};
}
}
")
