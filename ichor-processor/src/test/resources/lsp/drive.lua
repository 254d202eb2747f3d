-- Edits the manual's example as a user would, and prints what Neovim then knows. NeovimTest runs it.

local function await(what, condition)
  assert(vim.wait(60000, condition, 20), 'waited in vain for ' .. what)
end

local function say(label, words)
  io.stdout:write(label, ': ', table.concat(words, ' '), '\n')
end

local function open(file)
  vim.cmd.edit(file)
  await('a server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
  io.stdout:write(file, '\n')
end

local function ask(method, line, character)
  local parameters = {
    textDocument = vim.lsp.util.make_text_document_params(),
    position = { line = line or 0, character = character or 0 },
  }
  -- Given 0 for the buffer, Neovim would not send its pending edits first.
  local buffer = vim.api.nvim_get_current_buf()
  local answer = vim.lsp.get_clients({ bufnr = buffer })[1]:request_sync('textDocument/' .. method, parameters, 60000, buffer)
  return assert(answer.result, vim.inspect(answer.err))
end

local function outline()
  say('outline', vim.tbl_map(function(symbol) return symbol.name end, ask('documentSymbol')))
end

-- Each place is a line and a column, from 0.
local function tokens(places)
  say('tokens', vim.tbl_map(function(place)
    local function found() return (vim.lsp.semantic_tokens.get_at_pos(0, place[1], place[2]) or {})[1] end
    await('tokens', function() return found() ~= nil end)
    return found().type
  end, places))
end

local function append(line)
  vim.api.nvim_buf_set_lines(0, -1, -1, true, { line })
  await('diagnostics', function() return #vim.diagnostic.get(0) > 0 end)
  for _, each in ipairs(vim.diagnostic.get(0)) do
    say('error', { each.lnum .. ':' .. each.col, each.code or each.message:match('^[^,]*') })
  end
end

local function complete(line, character, prefix)
  local labels = vim.tbl_map(function(item) return item.label end, ask('completion', line, character))
  say('completion', vim.tbl_filter(function(label) return vim.startswith(label, prefix) end, labels))
end

open('site.tasks')
outline()
tokens({ { 0, 0 }, { 1, 0 }, { 2, 7 }, { 5, 7 } })
-- Neovim counts bytes, and the server UTF-16 units.
append('task all { run "😀" sleep 1 }')
complete(5, 2, '')
vim.api.nvim_buf_set_lines(0, -1, -1, true, { 'task more needs b {}' })
complete(8, 17, 'b')

open('tasks.aether')
outline()
tokens({ { 0, 0 }, { 0, 6 }, { 3, 12 }, { 7, 0 } })
append("      | 'sleep' N")
complete(11, 17, 'N')
vim.api.nvim_buf_set_text(0, 11, 17, 11, 17, { 'UMBER #sleep' })
local start = ask('definition', 11, 17)[1].range.start
say('definition', { start.line .. ':' .. start.character })
vim.api.nvim_win_set_cursor(0, { 9, 0 })
vim.lsp.buf.rename('job')
await('the rename', function() return vim.fn.getline(9):find('^job') ~= nil end)
say('rename', { vim.fn.getline(8) })
vim.cmd.write()

open('site.tasks')
await('the new grammar', function() return #vim.diagnostic.get(0) == 0 end)
say('errors after the grammar was saved', { #vim.diagnostic.get(0) })
