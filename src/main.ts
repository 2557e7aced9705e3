import { Plugin } from 'obsidian';

export default class IntriguePlugin extends Plugin {}
