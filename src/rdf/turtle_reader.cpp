#include "rdf/turtle_reader.hpp"

#include <cstdio>
#include <exception>
#include <memory>
#include <string>

#include "io/error.hpp"
#include "rdf/serd_text.hpp"

namespace listreader::rdf {
namespace {

/// Serd recurses for each [ and ( with no limit; this allows several hundred.
constexpr std::ptrdiff_t kMaxStackBytes = std::ptrdiff_t{256} << 10;
constexpr std::size_t kReadPageBytes = 4096;

struct Reading {
  std::string_view name;
  const std::function<void(const RawStatement&)>& take;
  SerdEnv* environment;
  const char* stack_top;
  std::exception_ptr failure;  // the first; it must not cross Serd
};

SerdStatus on_base(void* reading, const SerdNode* iri) {
  return serd_env_set_base_uri(static_cast<Reading*>(reading)->environment, iri);
}

SerdStatus on_prefix(void* reading, const SerdNode* name, const SerdNode* iri) {
  return serd_env_set_prefix(static_cast<Reading*>(reading)->environment, name, iri);
}

void check_prefix(const Reading& reading, const SerdNode* node) {
  SerdChunk start;
  SerdChunk rest;
  if (node != nullptr && node->type == SERD_CURIE &&
      serd_env_expand(reading.environment, node, &start, &rest) != SERD_SUCCESS) {
    throw io::Error("{}: the prefix of {} is not declared; add an @prefix line for it",
                    reading.name, text_of(*node));
  }
}

SerdStatus on_statement(void* handle, SerdStatementFlags /*flags*/, const SerdNode* /*graph*/,
                        const SerdNode* subject, const SerdNode* predicate, const SerdNode* object,
                        const SerdNode* datatype, const SerdNode* language) {
  Reading& reading = *static_cast<Reading*>(handle);
  if (reading.failure) return SERD_ERR_UNKNOWN;
  try {
    if (reading.stack_top - static_cast<const char*>(__builtin_frame_address(0)) > kMaxStackBytes) {
      throw io::Error("{}: brackets nest hundreds deep; name the inner nodes", reading.name);
    }
    for (const SerdNode* node : {subject, predicate, object, datatype}) check_prefix(reading, node);
    reading.take({reading.environment, subject, predicate, object, datatype, language});
    return SERD_SUCCESS;
  } catch (...) {
    reading.failure = std::current_exception();
    return SERD_ERR_UNKNOWN;
  }
}

SerdStatus on_error(void* handle, const SerdError* error) {
  Reading& reading = *static_cast<Reading*>(handle);
  if (reading.failure) return SERD_SUCCESS;
  char message[200];
  std::vsnprintf(message, sizeof message, error->fmt, *error->args);
  std::string cause = message;
  std::erase_if(cause, [](char byte) { return byte < ' ' || byte > '~'; });
  reading.failure = std::make_exception_ptr(
      io::Error("{}:{}: this is not Turtle ({}); correct it, or convert the file to Turtle",
                reading.name, error->line, cause));
  return SERD_SUCCESS;
}

std::size_t read_page(void* page, std::size_t /*size*/, std::size_t count, void* stream) {
  auto& input = *static_cast<std::istream*>(stream);
  return input.read(static_cast<char*>(page), static_cast<std::streamsize>(count)).gcount();
}

int has_failed(void* stream) { return static_cast<std::istream*>(stream)->bad() ? 1 : 0; }

}  // namespace

void read_turtle(std::istream& input, std::string_view name,
                 const std::function<void(const RawStatement&)>& take) {
  const std::unique_ptr<SerdEnv, void (*)(SerdEnv*)> environment(serd_env_new(nullptr),
                                                                 serd_env_free);
  Reading reading{name, take, environment.get(),
                  static_cast<const char*>(__builtin_frame_address(0))};
  const std::unique_ptr<SerdReader, void (*)(SerdReader*)> reader(
      serd_reader_new(SERD_TURTLE, &reading, nullptr, on_base, on_prefix, on_statement, nullptr),
      serd_reader_free);
  serd_reader_set_strict(reader.get(), true);
  serd_reader_set_error_sink(reader.get(), on_error, &reading);
  const SerdStatus status = serd_reader_read_source(reader.get(), read_page, has_failed, &input,
                                                    as_bytes(""), kReadPageBytes);
  if (reading.failure) std::rethrow_exception(reading.failure);
  if (status > SERD_FAILURE) {
    throw io::Error("{}: this is not Turtle; correct it, or convert the file to Turtle", name);
  }
}

}  // namespace listreader::rdf
