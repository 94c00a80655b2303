// Sending books to files and graph stores. The caller holds the book's claim.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "app/publishing.hpp"
#include "io/compression.hpp"
#include "rdf/book_writer.hpp"
#include "rdf/graph_store.hpp"
#include "rdf/names.hpp"
#include "store/publications.hpp"
#include "store/runs.hpp"

namespace listreader::app {

/// Whether the destination was sent what the run would give it, by the book's publications.
bool is_published(std::span<const store::Publication> publications, const std::string& destination,
                  const store::Book& book, const store::Run& run,
                  const std::optional<rdf::Audit>& audit, const rdf::Names& names);

/// The mark of a file: its size and times.
std::string state_of_file(const std::filesystem::path& file);

/// Whether the file is as it was written.
bool is_intact(std::span<const store::Publication> publications, const std::filesystem::path& file);

/// Whether the store still holds what was sent last. This asks the store.
bool is_intact(std::span<const store::Publication> publications, rdf::GraphStore& graph_store);

/// DIR/BOOK.ttl or, say, DIR/BOOK.ttl.gz, with what a file's name cannot hold percent-encoded.
std::filesystem::path turtle_path(const std::filesystem::path& folder, const std::string& book,
                                  io::Compression compression);

/// Whether that was the book's file in the folder, compressed or not.
bool is_file_in(const std::filesystem::path& folder, const store::Publication& sent);

/// Writes the book's latest run as Turtle.
void publish_file(store::Connection& database, const std::string& name,
                  const std::filesystem::path& file);

/// Deletes a file that publish_file() wrote.
void withdraw_file(store::Connection& database, const store::Publication& publication);

/// Replaces the book's graph with its latest run.
store::Publication publish_graph(store::Connection& database, const std::string& name,
                                 rdf::GraphStore& graph_store, Overwrite overwrite);

/// Takes the book's graph out of the store. False if the graph of that name is someone else's.
bool withdraw_if_ours(store::Connection& database, const std::string& name,
                      rdf::GraphStore& graph_store);

/// Likewise, but throws then.
void withdraw_graph(store::Connection& database, const std::string& name,
                    rdf::GraphStore& graph_store);

/// The run that a graph was made of, if it is still stored. Where that is not known, and for a
/// file, it is taken to be the latest.
std::optional<store::Run> published_run(store::Transaction& transaction, const store::Book& book,
                                        const store::Publication& sent);

/// What was last sent there, if anything was.
std::optional<store::Publication> find_publication(store::Connection& database,
                                                   const std::string& name,
                                                   const std::string& destination);

}  // namespace listreader::app
