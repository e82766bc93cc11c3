-- Mends the open file through Neovim's own client, and writes what it has seen to seen.json.
local function await_findings(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == count end), "no " .. count .. " findings")
  local findings = vim.diagnostic.get(0)
  table.sort(findings, function(a, b) return a.lnum < b.lnum end)
  return findings
end

local function act_on(finding, title)
  vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return vim.startswith(action.title, title) end })
end

local function ask(method)
  local client = vim.lsp.get_clients()[1]
  return client:request_sync(method, vim.lsp.util.make_position_params(0, client.offset_encoding), 30000, 0).result
end

local seen = { findings = {} }
for _, finding in ipairs(await_findings(2)) do
  local text = vim.api.nvim_buf_get_text(0, finding.lnum, finding.col, finding.end_lnum, finding.end_col, {})
  table.insert(seen.findings, { finding.code, text[1] })
end
act_on(await_findings(2)[1], "Write `O-O`")
act_on(await_findings(1)[1], "Change `Nfd2` to `Nbd2`")
await_findings(0)

vim.fn.search("Nbd2")
seen.hover = ask("textDocument/hover").contents.value
seen.outline = vim.tbl_map(function(game) return game.name end, ask("textDocument/documentSymbol"))
vim.lsp.buf.format({ timeout_ms = 30000 })
vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
vim.cmd("wq")
